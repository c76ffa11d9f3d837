// Moving through the moments.

const MILLISECONDS_A_MOMENT = 650;
const MOST_ROUNDS_NUMBERED = 40;
const clock = { timer: null, isDrawDue: false };

function draw() {
  clock.isDrawDue = false;
  byId("scrubber").value = looking.moment;
  byId("now")?.setAttribute("d", `M${looking.moment},-1V1`);
  drawHeading();
  drawMap();
  drawUnits();
  drawInsight();
  drawTurn();
  drawLog();
  document.body.dataset.moment = looking.moment;
}

/** However fast the scrubber is dragged, the page is drawn once a frame. */
function redraw() {
  if (!clock.isDrawDue) requestAnimationFrame(draw);
  clock.isDrawDue = true;
}

function moveTo(moment) {
  const wanted = clamp(moment, 0, lastMoment());
  document.body.classList.toggle("is-gliding", Math.abs(wanted - looking.moment) === 1 && !isHurried());
  looking.moment = wanted;
  redraw();
}

const isHurried = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

function pause() {
  clearTimeout(clock.timer);
  clock.timer = null;
  byId("play").classList.remove("is-playing");
}

function goTo(moment) {
  pause();
  moveTo(moment);
}

function playOn() {
  pause();
  moveTo(looking.moment + 1);
  if (looking.moment === lastMoment()) return;
  clock.timer = setTimeout(playOn, MILLISECONDS_A_MOMENT / byId("speed").value);
  byId("play").classList.add("is-playing");
}

function playOrPause() {
  if (clock.timer !== null) return pause();
  if (looking.moment === lastMoment() && !(table.game && !table.game.is_over)) looking.moment = -1;
  playOn();
}

const roundStarts = () =>
  reel.moments.flatMap((moment, at) => (moment.round !== reel.moments[at - 1]?.round ? [at] : []));

function goByRound(way) {
  const starts = roundStarts();
  goTo(
    way > 0
      ? (starts.find((at) => at > looking.moment) ?? lastMoment())
      : (starts.findLast((at) => at < looking.moment) ?? 0),
  );
}

/** Each policy's line is in its side's colour, and has dashes of its own. */
function valueLines() {
  const lines = reel.heading.side_names.map((_, side) => {
    const values = reel.moments.flatMap((moment, at) =>
      moment.to_move === side && moment.insight ? [`${at},${-clamp(moment.insight.value, -1, 1)}`] : [],
    );
    const line = (stroke, width) =>
      svg("polyline", {
        points: values.join(" "),
        stroke,
        "stroke-width": width,
        "stroke-linejoin": "round",
        "stroke-dasharray": side ? `${2 + 4 * side} 3` : null,
      });
    return values.length > 0 && isPrivy(side) && [line("#eeeade", 4), line(inksOf(side).fill, 2.5)];
  });
  const frame = [
    svg("title", {}, "The return that the policy expects, from −1 to +1"),
    svg("path", { d: `M0,0H${lastMoment()}`, stroke: "var(--line)" }),
  ];
  return (
    lines.some(Boolean) && [frame, lines, svg("path", { id: "now", stroke: "var(--highlight)", "stroke-width": 2 })]
  );
}

function layTimeline() {
  const [starts, length] = [roundStarts(), Math.max(lastMoment(), 1)];
  const spaced = starts.reduce(
    (kept, at) => (at - (kept.at(-1) ?? -Infinity) < length / MOST_ROUNDS_NUMBERED ? kept : [...kept, at]),
    [],
  );
  byId("scrubber").max = lastMoment();
  byId("values").setAttribute("viewBox", `0 -1 ${length} 2`);
  fill(byId("values"), valueLines());
  fill(
    byId("rounds"),
    spaced.map((at) => html("span", { style: `left: ${(100 * at) / length}%` }, String(reel.moments[at].round || ""))),
  );
}

function mountTimeline() {
  byId("first").onclick = () => goTo(0);
  byId("back").onclick = () => goTo(looking.moment - 1);
  byId("play").onclick = playOrPause;
  byId("forward").onclick = () => goTo(looking.moment + 1);
  byId("last").onclick = () => goTo(lastMoment());
  byId("scrubber").oninput = (event) => goTo(Number(event.target.value));
}
