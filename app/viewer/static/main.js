// Start the page, and listen to its keys.

function changeView(view) {
  looking.view = byId("view").value = view % reel.heading.views.length;
  layTimeline();
  redraw();
}

function mountViews() {
  const { views, side_names: names } = reel.heading;
  byId("view-choice").hidden = views.length < 2;
  fill(
    byId("view"),
    views.map((side, at) => html("option", { value: at }, side === null ? "everything" : `what ${names[side]} knows`)),
  );
  byId("view").onchange = (event) => changeView(Number(event.target.value));
}

const KEYS = {
  " ": playOrPause,
  ArrowRight: (event) => (event.shiftKey ? goByRound(1) : goTo(looking.moment + 1)),
  ArrowLeft: (event) => (event.shiftKey ? goByRound(-1) : goTo(looking.moment - 1)),
  Home: () => goTo(0),
  End: () => goTo(lastMoment()),
  "+": () => zoomBy(1.3),
  "=": () => zoomBy(1.3),
  "-": () => zoomBy(1 / 1.3),
  0: fitCamera,
  v: () => changeView(looking.view + 1),
  u: () => table.game && byId("undo").click(),
  h: () => table.game && byId("hint").click(),
};

function onKey(event) {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const belongsToControl = event.target.matches(key === " " ? "button, summary, select" : "#hex-list");
  if (!Object.hasOwn(KEYS, key) || belongsToControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  KEYS[key](event);
}

/** Where a hex stands for several choices, their buttons tell them apart. */
function onHex(hex) {
  const choices = choicesAt(hex);
  const choice = choices.length === 1 ? choices[0] : choices.find((each) => each.kind === "hex");
  const here = tokensNow().filter((token) => token.hex === hex || token.footprint.includes(hex));
  if (choice) choose(choice);
  else if (choices.length) complain("Several targets share that hex: pick one by its button.");
  else if (here.length) pin(here[(here.findIndex((token) => token.unit === looking.pinned) + 1) % here.length].unit);
}

async function load() {
  if (document.documentElement.dataset.source === "server") {
    await takeUp(await send("look"));
    looking.moment = lastMoment();
    return mountTurn();
  }
  try {
    absorb(await unpack(byId("reel").content.textContent));
    await loadPatches();
  } catch {
    throw new Error("This replay is cut short or damaged. Write it again with `mechgym watch`.");
  }
}

async function start() {
  await load();
  document.title = `${reel.heading.game}: ${reel.heading.agents.join(" v ")}`;
  mountMap(onHex);
  mountCamera();
  mountViews();
  mountTimeline();
  layTimeline();
  drawLegend();
  addEventListener("keydown", onKey);
  draw();
}

addEventListener("DOMContentLoaded", () => start().catch((error) => complain(error.message)));
