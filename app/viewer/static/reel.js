// The data, as reel.py and art.py lay it out, and which part of it is being looked at.

const reel = { heading: null, style: null };
const looking = { moment: 0, view: 0, pinned: null, hint: null };

/** Take in what the page was built with, or what the server has sent. */
function absorb(update) {
  Object.assign(reel, { heading: update.heading, style: update.style });
  for (const [name, part] of Object.entries(update.parts)) {
    reel[name] = (reel[name] ?? []).slice(0, part.from).concat(part.items);
  }
}

async function unpack(packed) {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

const lastMoment = () => reel.moments.length - 1;
const momentNow = () => reel.moments[looking.moment];
const frameNow = () => reel.frames[momentNow().frames[looking.view]];
const tokensNow = () => frameNow().tokens.map((place) => reel.tokens[place]);
const inksOf = (side) => reel.style.sides[side] ?? { fill: "#ffffff", ink: "#1b1d21" };

/** Whether the view may show what this side decides and thinks. */
function isPrivy(side) {
  const viewer = reel.heading.views[looking.view];
  return viewer === null || viewer === side || reel.heading.views.length === 1;
}

function insightNow() {
  const moment = momentNow();
  return (looking.moment === lastMoment() && looking.hint) || (isPrivy(moment.to_move) && moment.insight) || null;
}

const columnOf = (hex) => hex % reel.heading.stride;
const rowOf = (hex) => Math.floor(hex / reel.heading.stride);

function labelOf(hex) {
  const [column, row] = [columnOf(hex) + 1, rowOf(hex) + 1];
  const digits = Math.max(column, row) > 99 ? 3 : 2;
  return String(column).padStart(digits, "0") + String(row).padStart(digits, "0");
}

function tileIn(hex) {
  return reel.tiles[reel.maps[frameNow().map][rowOf(hex) * reel.heading.columns + columnOf(hex)]];
}
