// Elements are only ever built here. Text becomes text nodes, so no name is taken for markup.

const SVG_SPACE = "http://www.w3.org/2000/svg";

const byId = (id) => document.getElementById(id);

function dressed(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined) element.setAttribute(name, value);
  }
  fill(element, children);
  return element;
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

const html = (tag, attributes = {}, ...children) => dressed(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  dressed(document.createElementNS(SVG_SPACE, tag), attributes, children);
const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const percent = (share) => `${Math.round(100 * share)}%`;

/** Fill an element anew, unless it already shows what this key stands for. */
function show(element, key, make) {
  if (element.shownFor !== key) fill(element, make());
  element.shownFor = key;
}

function complain(text) {
  byId("message").textContent = text;
  byId("message").hidden = !text;
}

function showTip(event, ...contents) {
  const tip = byId("tip");
  fill(tip, contents);
  tip.hidden = !tip.hasChildNodes();
  const beside = (at, size, room) => (at + 18 + size < room ? at + 18 : Math.max(at - 18 - size, 0));
  tip.style.left = `${beside(event.clientX, tip.offsetWidth, innerWidth)}px`;
  tip.style.top = `${beside(event.clientY, tip.offsetHeight, innerHeight)}px`;
}

const hideTip = () => (byId("tip").hidden = true);
