// The terrain, and all that lies on it.

const FRESH = 3; // trails and shots; older ones fade
const painted = { terrain: document.createElement("canvas"), map: -1, shown: "", counters: new Map() };

async function loadPatches() {
  const waiting = reel.patches.flat().filter((patch) => !patch.image);
  await Promise.all(
    waiting.map(
      (patch) =>
        new Promise((resolve, reject) => {
          patch.image = Object.assign(new Image(), { onload: resolve, onerror: reject, src: patch.address });
        }),
    ),
  );
}

/** Each map is the one before it, with patches. */
function paintTerrain(map) {
  const pen = painted.terrain.getContext("2d");
  for (const patch of reel.patches.slice(map < painted.map ? 0 : painted.map + 1, map + 1).flat())
    pen.drawImage(patch.image, patch.x, patch.y);
  painted.map = map;
  showTerrain();
}

/** A browser shrinks a canvas coarsely, so the one that shows has about as many pixels as it covers. */
function showTerrain() {
  const [whole, shown] = [painted.terrain, byId("terrain")];
  const share = Math.min(
    2 ** (Math.ceil(4 * Math.log2((camera.zoom * devicePixelRatio * R) / reel.style.radius)) / 4),
    1,
  );
  if (painted.shown === `${painted.map} ${share}`) return;
  Object.assign(shown, { width: Math.ceil(whole.width * share), height: Math.ceil(whole.height * share) });
  Object.assign(shown.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(
    whole,
    0,
    0,
    shown.width,
    shown.height,
  );
  painted.shown = `${painted.map} ${share}`;
}

function zoneOf(zone, number) {
  const sides = new Map(); // those that two of its hexes share cancel out
  for (const hex of zone.hexes) {
    cornersOf(hex).forEach((corner, at, corners) => {
      const middle = towards(centreOf(hex), 60 * at, (R * Math.sqrt(3)) / 2)
        .map((length) => Math.round(length / 2 + 0.01))
        .join();
      if (!sides.delete(middle)) sides.set(middle, `M${points([corner, corners[(at + 1) % 6]])}`);
    });
  }
  const colour = zone.special ? "#e01eb4" : zone.side === null ? "#3d4650" : inksOf(zone.side).fill;
  return [
    svg("path", { d: zone.hexes.map((hex) => `M${points(cornersOf(hex))}Z`).join(""), fill: colour, opacity: 0.16 }),
    svg("path", {
      d: [...sides.values()].join(""),
      stroke: colour,
      "stroke-width": 7,
      "stroke-dasharray": number % 2 ? "8 14" : null,
    }),
  ];
}

const placedAt = ([x, y], ...shapes) => svg("g", { transform: `translate(${x} ${y})` }, shapes);

function shotOf(shot, isCurrent) {
  const angle = bearing(centreOf(shot.start), centreOf(shot.end));
  const [start, end] = [shot.start, shot.end].map((hex) => towards(centreOf(hex), angle + 90, 9)); // so that return fire shows too
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const arrow = arrowOf(
    start,
    towards(end, angle, -Math.min(0.68 * R, length * 0.35)),
    shot.side,
    shot.struck || shot.damage > 0,
  );
  const figure =
    shot.damage > 0 &&
    isCurrent &&
    writing(towards(towards(start, angle, length * 0.6), angle + 90, 22), `−${shot.damage}`, 30);
  return [svg("g", { opacity: isCurrent ? 1 : 0.25 }, arrow), figure];
}

function drawTraces(frame, tokens) {
  const held = new Set(tokens.map((token) => token.hex));
  const shots = frame.shots.map((place) => reel.shots[place]).filter((shot) => shot.start !== shot.end);
  const drawn = shots.map((shot) => shotOf(shot, held.has(shot.start) && (shot.at_ground || held.has(shot.end))));
  const aiming = tokens.filter((token) => token.target !== null && token.hex !== null && !token.destroyed);
  fill(
    byId("shots"),
    drawn.map(([arrow]) => arrow),
    aiming.map((token) => [
      cased([centreOf(token.hex), centreOf(token.target)], INK, 2.5, "2 9"),
      placedAt(
        centreOf(token.target),
        svg("circle", { r: 50, fill: "none", stroke: INK, "stroke-width": 4, "stroke-dasharray": "22 17" }),
      ),
    ]),
  );
  show(byId("trails"), frame.trails.join(), () =>
    frame.trails.map((place, at) => {
      const trail = reel.trails[place];
      return svg(
        "g",
        { opacity: at < frame.trails.length - FRESH ? 0.4 : 1 },
        trailOf(trail.hexes.map(centreOf), trail.side),
      );
    }),
  );
  return drawn.map(([, figure]) => figure);
}

/** Counters in one hex fan out, and a large unit's lies in the middle of its footprint. */
function berthOf(token, tokens) {
  const radius = R * (reel.heading.key.traits.includes("facing") ? 0.56 : 0.66) * (token.small ? 0.75 : 1);
  if (token.footprint.length) {
    const mean = (axis) => token.footprint.reduce((sum, hex) => sum + centreOf(hex)[axis], 0) / token.footprint.length;
    return [[mean(0), mean(1)], radius * Math.sqrt(token.footprint.length) * 1.1];
  }
  const stack = tokens.filter((other) => other.hex === token.hex);
  if (stack.length === 1) return [centreOf(token.hex), radius];
  return [
    ring(centreOf(token.hex), R * (0.25 + 0.12 * Math.min(stack.length, 8)), stack.length, -60)[stack.indexOf(token)],
    radius * 0.75,
  ];
}

/** Each unit keeps its element, so that it glides. */
function drawCounters(frame, tokens) {
  const [layer, kept] = [byId("counters"), new Map()];
  tokens.forEach((token, at) => {
    if (token.hex === null) return;
    const [[x, y], radius] = berthOf(token, tokens);
    const element = painted.counters.get(token.unit) ?? layer.appendChild(svg("g", { "data-unit": token.unit }));
    if (token.destroyed && !element.isWreck) layer.prepend(element);
    Object.assign(element, { isWreck: token.destroyed }).style.transform = `translate(${x}px, ${y}px)`;
    show(element, `${frame.tokens[at]} ${radius}`, () => counterOf(token, radius));
    kept.set(token.unit, element);
  });
  for (const [unit, element] of painted.counters) if (!kept.has(unit)) element.remove();
  painted.counters = kept;
}

function hexOfPick(pick, tokens) {
  return pick.kind === "hex"
    ? pick.target
    : pick.kind === "unit"
      ? (tokens.find((token) => token.unit === pick.target)?.hex ?? null)
      : null;
}

/** Returns the figures, which go on top of everything. */
function drawThoughts(tokens) {
  const picks = (insightNow()?.picks ?? [])
    .map((pick) => [hexOfPick(pick, tokens), pick.chance])
    .filter(([hex]) => hex !== null);
  fill(
    byId("heat"),
    picks.map(([hex, chance], rank) =>
      svg("polygon", {
        points: points(cornersOf(hex, 0.96)),
        fill: "var(--thought)",
        "fill-opacity": 0.2 + 0.55 * Math.sqrt(chance / picks[0][1]),
        stroke: rank ? null : "#fff",
        "stroke-width": 6,
      }),
    ),
  );
  const held = new Set(tokens.map((token) => token.hex));
  const isSure = insightNow()?.value === null;
  return picks.map(([hex, chance]) =>
    writing(towards(centreOf(hex), 180, held.has(hex) ? 0.72 * R : 0), isSure ? "hint" : percent(chance), 28),
  );
}

function drawMap() {
  const [frame, tokens] = [frameNow(), tokensNow()];
  const setting = reel.settings[frame.setting];
  paintTerrain(frame.map);
  show(byId("zones"), frame.setting, () => setting.zones.map(zoneOf));
  show(byId("markers"), frame.setting, () =>
    setting.markers.map((marker) => placedAt(centreOf(marker.hex), markerOf(marker))),
  );
  drawCounters(frame, tokens);
  const [chances, previews] = [drawThoughts(tokens), drawChoices(tokens)];
  fill(byId("figures"), drawTraces(frame, tokens), previews.length ? previews : chances);
}

function describeHex(hex) {
  const [tile, key, setting] = [tileIn(hex), reel.heading.key, reel.settings[frameNow().setting]];
  const figures = {
    [key.level_name]: tile.level,
    depth: tile.depth,
    height: tile.height,
    [key.strength_name]: tile.strength,
  };
  const things = [
    ...setting.markers.filter((marker) => marker.hex === hex),
    ...setting.zones.filter((zone) => zone.hexes.includes(hex)),
  ];
  const words = [
    ...(tile.ground.length ? tile.ground : ["clear"]),
    ...Object.entries(figures)
      .filter(([, value]) => value)
      .map((pair) => pair.join(" ")),
    ...things.map((thing) => thing.name),
  ];
  const here = tokensNow().filter((token) => token.hex === hex);
  return [
    html("p", {}, html("b", {}, labelOf(hex)), ` ${words.join(", ")}`),
    here.map((token) => html("p", {}, html("b", {}, token.tag), ` ${token.name}`)),
  ];
}

function drawLegend() {
  const key = reel.heading.key;
  const entry = (picture, name) => html("span", {}, picture, name);
  const traits = {
    facing: [{ facing: 1 }, "facing"],
    aim: [{ aim: 1 }, "aim"],
    prone: [{ down: true }, "prone"],
    turns: [{ done: true }, "has had its turn"],
  };
  const markers = new Map(reel.settings.flatMap((setting) => setting.markers).map((marker) => [marker.name, marker]));
  fill(
    byId("symbols"),
    Object.entries(reel.style.grounds).map(([name, src]) => entry(html("img", { src, alt: "" }), name)),
    reel.heading.side_names.map((name, side) => entry(sideIcon(side), name)),
    [
      [{ acting: true }, "acting"],
      [{ destroyed: true }, "destroyed"],
      ...key.traits.map((trait) => traits[trait]).filter(Boolean),
    ].map(([looks, name]) => entry(sideIcon(0, looks), name)),
    reel.tokens.some((token) => token.unseen) && entry(sideIcon(0, { unseen: true }), "hidden, or last seen here"),
    key.shot_names.map((name, at) => entry(icon(arrowOf([-45, 0], [45, 0], 0, at === 0)), name)),
    entry(
      icon(
        trailOf(
          [
            [-32, 0],
            [45, 0],
          ],
          0,
        ),
      ),
      "a move",
    ),
    [...markers].map(([name, marker]) => entry(icon(markerOf(marker)), name)),
    reel.panels.some((panel) => panel.racks.length) && key.chips.map(([chip, name]) => entry(chipOf(chip), name)),
    key.badges.map((badge) => entry(icon(svg("g", { transform: "scale(2)" }, badgeOf(badge, 0))), badge.name)),
    html(
      "p",
      { class: "faint" },
      `L is a hex's ${key.level_name}, D its depth and H a height. A figure on a structure is its ${key.strength_name}.`,
    ),
    html(
      "p",
      { class: "faint" },
      "Space plays and pauses. ← and → step, and with Shift go by rounds. + − 0 zoom. V changes the view.",
    ),
  );
}

function mountMap(onHex) {
  const [[width, height], board] = [worldSize(), byId("board")];
  Object.assign(painted.terrain, { width: Math.ceil(reel.style.extent[0]), height: Math.ceil(reel.style.extent[1]) });
  for (const id of ["terrain", "overlay", "world"])
    Object.assign(byId(id).style, { width: `${width}px`, height: `${height}px` });
  const hexAt = (event) => (event.target.closest("#legend, #zoom") ? null : hexUnder(event));
  board.addEventListener("pointermove", (event) => {
    const hex = hexAt(event);
    showTip(event, hex !== null && !camera.pointers.size && [choicesAt(hex).map(previewsOf), describeHex(hex)]);
  });
  board.addEventListener("pointerleave", hideTip);
  board.addEventListener("click", (event) => !camera.hasDragged && hexAt(event) !== null && onHex(hexAt(event)));
}
