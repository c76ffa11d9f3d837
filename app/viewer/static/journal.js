// What is said in words: the heading, what a policy thinks, and the log.

const LOG_LINES = 80; // the latest. The timeline leads to the others
const PICKS_LISTED = 5;

function drawHeading() {
  const [frame, heading] = [frameNow(), reel.heading];
  const setting = reel.settings[frame.setting];
  const scoreOf = (side) => setting.scores.find((score) => score.side === side);
  byId("title").textContent = frame.title;
  byId("status").textContent = byId("status").title = frame.status;
  show(byId("standing"), frame.setting, () => [
    setting.conditions.length > 0 && html("span", { class: "weather" }, setting.conditions.join(", ")),
    setting.clock && html("span", {}, setting.clock.name, html("b", {}, String(setting.clock.left))),
    heading.agents.map((name, side) =>
      html(
        "span",
        { title: `${heading.side_names[side]}. ${scoreOf(side)?.detail ?? ""}` },
        sideIcon(side),
        html("bdi", { class: "agent" }, name),
        scoreOf(side) && html("b", {}, String(scoreOf(side).points)),
      ),
    ),
  ]);
}

function drawInsight() {
  const [insight, side, panel] = [insightNow(), momentNow().to_move, byId("insight")];
  panel.hidden = !insight && !reel.moments.some((moment) => moment.insight);
  if (!insight) return fill(panel, html("p", { class: "faint" }, "No policy is deciding."));
  const verdict =
    insight.value === null ? "advises" : `expects ${insight.value > 0 ? "+" : ""}${insight.value.toFixed(2)}`;
  const line = (pick) =>
    html(
      "p",
      {
        title: pick.text,
        style: `background: linear-gradient(to right, var(--thought) ${100 * pick.chance}%, var(--tray) 0)`,
      },
      html("b", {}, percent(pick.chance)),
      html("span", {}, pick.text),
    );
  fill(
    panel,
    html(
      "h2",
      {},
      sideIcon(side),
      html("span", { class: "agent" }, insight.adviser ?? reel.heading.agents[side]),
      verdict,
    ),
    insight.picks.slice(0, PICKS_LISTED).map(line),
  );
}

/** The map shows each step of a move, and a heading each round. */
function isWorthTelling(entry) {
  return entry.kind === "decision"
    ? isPrivy(entry.side)
    : entry.kind !== "entered_hex" && !/^\w+ \d+ begins$/.test(entry.text);
}

function lineOf({ entry, at }) {
  const isDecision = entry.kind === "decision";
  return html(
    "li",
    {
      class: classes({ fresh: at === looking.moment, decision: isDecision }),
      style: entry.side === null ? null : `border-color: ${inksOf(entry.side).fill}`,
      click: () => goTo(at),
    },
    isDecision ? `${entry.tag || reel.heading.side_names[entry.side]}: ${entry.text}` : entry.text,
  );
}

function drawLog() {
  const [log, told] = [byId("log"), []];
  for (let at = looking.moment; at >= 0 && told.length < LOG_LINES; at--) {
    told.unshift(...reel.moments[at].log.filter(isWorthTelling).map((entry) => ({ entry, at })));
  }
  const beginsRound = ({ entry }, number) => entry.round > 0 && entry.round !== told[number - 1]?.entry.round;
  fill(
    log,
    told.map((each, number) => [
      beginsRound(each, number) &&
        html("li", { class: "round" }, `${/, turn \d/.test(frameNow().title) ? "Turn" : "Round"} ${each.entry.round}`),
      lineOf(each),
    ]),
  );
  log.scrollTop = log.scrollHeight;
}
