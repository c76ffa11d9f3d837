// Shapes on the map. They are drawn for a hex of radius R, with angles in degrees clockwise from north.

const R = 56;
const INK = "#1b1d21";
const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"];
// Each side has a shape of its own: its corners, their distance in radii, and the first one's angle.
const SHAPES = [
  [32, 1, 0],
  [4, 1.2, 45],
  [6, 1.1, 30],
  [5, 1.14, 36],
  [8, 1.06, 22.5],
];

function towards([x, y], angle, distance) {
  const radians = (angle * Math.PI) / 180;
  return [x + distance * Math.sin(radians), y - distance * Math.cos(radians)];
}

const bearing = ([x, y], [toX, toY]) => (Math.atan2(toX - x, y - toY) * 180) / Math.PI;
const ring = (centre, radius, count, first) =>
  Array.from({ length: count }, (_, at) => towards(centre, first + (360 * at) / count, radius));
const centreOf = (hex) => [
  (1 + 1.5 * columnOf(hex)) * R,
  (rowOf(hex) + 0.5 + (columnOf(hex) % 2) / 2) * Math.sqrt(3) * R,
];
const cornersOf = (hex, share = 1) => ring(centreOf(hex), R * share, 6, -30);
const points = (list) => list.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
const ORIGIN = [0, 0];

function writing([x, y], text, size, attributes = { class: "haloed" }) {
  return svg("text", { x, y, "font-size": size, ...attributes }, String(text));
}

function pointer(facing, length, spread, radius, fill) {
  const angle = 60 * facing;
  const corners = [
    towards(ORIGIN, angle - spread, radius),
    towards(ORIGIN, angle, length),
    towards(ORIGIN, angle + spread, radius),
  ];
  return svg("polygon", { points: points(corners), fill, stroke: INK, "stroke-width": 3 });
}

function badgeOf(badge, radius) {
  const inks = reel.style.hues[badge.hue];
  const centre = [(badge.on_right ? 1 : -1) * radius * 0.98, -radius * 0.72];
  const corners = ring(centre, 17, 4, badge.on_right ? 0 : 45);
  return [
    svg("polygon", { points: points(corners), fill: inks.fill, stroke: INK, "stroke-width": 2 }),
    writing(centre, badge.value, 19, { fill: inks.ink }),
  ];
}

/** Hollow if it is down, dashed if its foes cannot see it, and crossed out if it is destroyed. */
function counterOf(token, radius) {
  const inks = inksOf(token.side);
  const [count, reach, angle] = SHAPES[token.side];
  const isHollow = token.down || token.unseen;
  const body = points(ring(ORIGIN, radius * reach, count, angle + 60 * (token.facing ?? 0)));
  if (token.destroyed) {
    const arm = radius * 0.75;
    const cross = `M${-arm},${-arm}L${arm},${arm}M${-arm},${arm}L${arm},${-arm}`;
    return [
      svg("polygon", { points: body, fill: "#5c5a58", opacity: 0.75, stroke: inks.fill, "stroke-width": 4 }),
      svg("path", { d: cross, stroke: INK, "stroke-width": 6 }),
      writing(ORIGIN, token.tag, radius * 0.62, { fill: "#fff" }),
    ];
  }
  return [
    token.acting && svg("circle", { r: radius * 1.5, fill: "#ffd633", stroke: INK, "stroke-width": 2.5 }),
    svg("polygon", { points: body, fill: "#0005", transform: "translate(3 4)" }),
    token.aim != null && pointer(token.aim, radius * 1.65, 14, radius * 0.9, "#ffd633"),
    token.facing != null && pointer(token.facing, radius * 1.55, 34, radius * 0.85, "#fff"),
    svg("polygon", {
      points: body,
      fill: isHollow ? "#fff" : inks.fill,
      stroke: isHollow ? inks.fill : "#fff",
      "stroke-width": isHollow ? 7 : 4,
      "stroke-dasharray": token.unseen ? "9 7" : null,
    }),
    writing(ORIGIN, token.tag, radius * (token.tag.length > 2 ? 0.72 : 0.9), { fill: isHollow ? INK : inks.ink }),
    token.done &&
      svg("path", {
        d: "M-9,0l6,7l12,-15",
        transform: `translate(${radius * 0.85} ${radius * 0.8})`,
        fill: "none",
        stroke: INK,
        "stroke-width": 6,
      }),
    (token.badges ?? []).map((badge) => badgeOf(badge, radius)),
  ];
}

const icon = (...shapes) => svg("svg", { class: "icon", viewBox: "-40 -40 80 80", "aria-hidden": true }, shapes);
const sideIcon = (side, looks = {}) => icon(counterOf({ side, tag: "", ...looks }, 28));

function markerOf(marker) {
  const inks = inksOf(marker.side);
  const star = Array.from({ length: 10 }, (_, at) => towards(ORIGIN, 36 * at, at % 2 ? 22 : 46));
  const initial = marker.side === null ? "" : reel.heading.side_names[marker.side].slice(0, 1).toUpperCase();
  const pen = { fill: inks.fill, stroke: INK, "stroke-width": 3 };
  return marker.special
    ? [svg("polygon", { points: points(star), ...pen }), writing([0, 2], initial, 22, { fill: inks.ink })]
    : [
        svg("path", { d: "M-22,-40H40L28,-19L40,2H-22Z", ...pen }),
        svg("path", { d: "M-22,-44V34M-31,34H-13", stroke: INK, "stroke-width": 6 }),
        writing([2, -18], initial, 26, { fill: inks.ink }),
      ];
}

/** A line with a pale casing, so that it shows on any ground. */
function cased(list, colour, width, dashes) {
  const line = (stroke, more) =>
    svg("polyline", {
      points: points(list),
      fill: "none",
      stroke,
      "stroke-width": width + more,
      "stroke-dasharray": dashes,
    });
  return [line("#ffffffd0", 5), line(colour, 0)];
}

/** Solid for a hit, and dashed for a miss. */
function arrowOf(start, end, side, isHit) {
  const angle = bearing(start, end);
  const neck = towards(end, angle, -24);
  const head = [end, towards(neck, angle + 90, 12), towards(neck, angle - 90, 12)];
  return [
    cased([start, neck], inksOf(side).fill, isHit ? 6 : 4, isHit ? null : "10 13"),
    svg("polygon", { points: points(head), fill: inksOf(side).fill, stroke: "#fff", "stroke-width": 2.5 }),
  ];
}

const trailOf = (list, side) => [
  cased(list, inksOf(side).fill, 8, "0.1 17"),
  svg("circle", { cx: list[0][0], cy: list[0][1], r: 10, fill: "#fff", stroke: inksOf(side).fill, "stroke-width": 5 }),
];
