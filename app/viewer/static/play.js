// A game against an agent. The server keeps it; this page shows its choices, and sends back what is picked.

const table = { game: null, isBusy: false, token: new URLSearchParams(location.search).get("token") };
const HTTP_CONFLICT = 409;

const isLive = () => table.game !== null && looking.moment === lastMoment();
const choicesNow = () => (isLive() && !table.isBusy ? table.game.choices : []);

function choicesAt(hex) {
  const tokens = tokensNow();
  const covers = (choice) =>
    choice.kind === "unit" && tokens.find((token) => token.unit === choice.target)?.footprint.includes(hex);
  return choicesNow().filter((choice) => hexOfPick(choice, tokens) === hex || covers(choice));
}

async function send(order, details) {
  const known = Object.fromEntries(
    Object.entries(reel)
      .filter(([, items]) => Array.isArray(items))
      .map(([name, items]) => [name, items.length]),
  );
  const body = JSON.stringify({ known, revision: table.game?.revision, ...details });
  const response = await fetch(`/api/${order}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Token": table.token },
    body,
  }).catch(() => {
    throw new Error("The game's server has stopped. `mechgym play` with the saved file takes the game up again.");
  });
  const answer = await response.json();
  if (response.status === HTTP_CONFLICT) return { ...(await send("look")), warning: answer.error };
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

async function takeUp(answer) {
  looking.hint = answer.hint ? { ...answer.hint, adviser: byId("adviser").value } : null;
  if (answer.hint) return;
  pause();
  absorb(answer);
  table.game = answer.game;
  looking.moment = Math.min(looking.moment, lastMoment());
  await loadPatches();
}

/** What the opponent does in reply is then played through. */
async function order(name, details = {}) {
  if (table.isBusy) return;
  table.isBusy = true;
  hideTip();
  redraw();
  try {
    const answer = await send(name, details);
    await takeUp(answer);
    complain(answer.warning ?? "");
    layTimeline();
    drawLegend();
    if (name === "play" && !isHurried()) playOn();
    else goTo(lastMoment());
  } catch (error) {
    complain(error.message);
  }
  table.isBusy = false;
  redraw();
}

const choose = (choice) => order("play", { action: choice.action });
const asFigure = (value) => String(Math.round(value * 100) / 100);

/** Those that are 0 for every choice say nothing about this decision. */
function tellingPreviews(kind) {
  const choices = table.game.choices.filter((choice) => choice.kind === kind);
  return table.game.previews[kind]
    .map((preview, at) => ({ ...preview, at }))
    .filter(({ at }) => choices.some((choice) => choice.previews[at]));
}

function previewsOf(choice) {
  const rows = tellingPreviews(choice.kind).map((preview) => {
    const value = choice.previews[preview.at];
    const figure = `${preview.is_estimate ? "≈ " : ""}${preview.name.endsWith("chance") ? percent(value) : asFigure(value)}`;
    return html("tr", {}, html("td", {}, preview.name, html("small", {}, preview.meaning)), html("td", {}, figure));
  });
  return [html("p", {}, html("b", {}, choice.text)), html("table", {}, rows)];
}

/** Returns the figures of the preview that is shown on the map. */
function drawChoices(tokens) {
  const placed = choicesNow()
    .map((choice) => [choice, hexOfPick(choice, tokens)])
    .filter(([, hex]) => hex !== null);
  fill(
    byId("lit"),
    placed.map(([choice, hex]) =>
      svg("polygon", { class: choice.kind, "data-action": choice.action, points: points(cornersOf(hex, 0.92)) }),
    ),
  );
  const shown = table.game?.previews.hex.findIndex((preview) => preview.name === byId("shade").value);
  return placed
    .filter(([choice]) => choice.kind === "hex" && shown >= 0)
    .map(([choice, hex]) => writing(centreOf(hex), Number(choice.previews[shown].toPrecision(2)), 27));
}

function buttonFor(choice) {
  const tip = (event) => showTip(event, previewsOf(choice));
  return html(
    "button",
    {
      "data-action": choice.action,
      class: looking.hint?.picks[0].action === choice.action ? "hinted" : null,
      click: () => choose(choice),
      pointermove: tip,
      pointerleave: hideTip,
      focus: (event) =>
        tip({
          clientX: event.target.getBoundingClientRect().left,
          clientY: event.target.getBoundingClientRect().bottom,
        }),
      blur: hideTip,
    },
    choice.text,
  );
}

function questionNow() {
  if (table.isBusy) return "Thinking…";
  if (!isLive()) return "Watching. Press End to go to your decision.";
  const acting = tokensNow().find((token) => token.acting);
  return frameNow().status.replace(/^.*? decides/, () => (acting ? `For ${acting.tag}, decide` : "Decide"));
}

function drawTurn() {
  if (table.game === null) return;
  const [game, choices, shade] = [table.game, choicesNow(), byId("shade").value];
  const hexes = choices.filter((choice) => choice.kind === "hex");
  byId("turn").hidden = false;
  byId("turn").dataset.ready = isLive() && !table.isBusy ? game.revision : "";
  byId("question").textContent = questionNow();
  fill(
    byId("options"),
    choices.filter((choice) => choice.kind !== "hex" || choice.action === game.default).map(buttonFor),
  );
  byId("hex-tools").hidden = !hexes.length;
  fill(
    byId("hex-list"),
    html("option", { value: "" }, "Pick a hex…"),
    hexes.map((choice) => html("option", { value: choice.action }, choice.text)),
  );
  if (hexes.length)
    fill(
      byId("shade"),
      html("option", { value: "" }, "Show on the map…"),
      tellingPreviews("hex").map(({ name, meaning }) =>
        html("option", { title: meaning, selected: name === shade ? "" : null }, name),
      ),
    );
  show(byId("adviser"), "advisers", () => game.advisers.map((name) => html("option", {}, name)));
  byId("undo").disabled = !game.can_undo || table.isBusy;
  byId("hint").disabled = !choices.length;
  byId("ending").hidden = !game.is_over;
  byId("saved").textContent = game.saved_as ? `Saved as ${game.saved_as}` : "";
}

function mountTurn() {
  byId("undo").onclick = () => order("undo");
  byId("hint").onclick = () => order("hint", { adviser: byId("adviser").value });
  byId("save").onclick = () => order("save");
  byId("shade").onchange = () => drawMap();
  byId("go").onclick = () => byId("hex-list").value && order("play", { action: Number(byId("hex-list").value) });
  byId("whole").href = `/replay?token=${encodeURIComponent(table.token)}`;
}
