// Pan by dragging, and zoom by the wheel or by pinching.

const camera = { x: 0, y: 0, zoom: 1, isFitted: true, hasDragged: false, pointers: new Map() };
const DRAG_PIXELS = 5;
const TOOLS_PIXELS = 26; // below the whole map, for the key and the zoom's buttons
const worldSize = () => reel.style.extent.map((length) => (length * R) / reel.style.radius);

function aimCamera() {
  byId("world").style.transform = `translate(${camera.x}px, ${camera.y}px) scale(${camera.zoom})`;
  showTerrain();
}

function fittingZoom() {
  const [board, [width, height]] = [byId("board"), worldSize()];
  return Math.max(Math.min((board.clientWidth - 24) / width, (board.clientHeight - 16 - TOOLS_PIXELS) / height), 0.01);
}

function fitCamera() {
  const [board, [width, height], zoom] = [byId("board"), worldSize(), fittingZoom()];
  Object.assign(camera, {
    zoom,
    x: (board.clientWidth - width * zoom) / 2,
    y: (board.clientHeight - TOOLS_PIXELS - height * zoom) / 2,
    isFitted: true,
  });
  aimCamera();
}

function onBoard(event) {
  const box = byId("board").getBoundingClientRect();
  return [event.clientX - box.left, event.clientY - box.top];
}

function zoomBy(factor, [x, y] = [byId("board").clientWidth / 2, byId("board").clientHeight / 2]) {
  const zoom = clamp(camera.zoom * factor, fittingZoom() / 2, Math.max(2, fittingZoom()));
  const change = zoom / camera.zoom;
  Object.assign(camera, { zoom, x: x - (x - camera.x) * change, y: y - (y - camera.y) * change, isFitted: false });
  aimCamera();
}

/** The hex whose centre is nearest, or null off the map. */
function hexUnder(event) {
  const [boardX, boardY] = onBoard(event);
  const [x, y] = [(boardX - camera.x) / camera.zoom, (boardY - camera.y) / camera.zoom];
  const left = Math.floor((x / R - 1) / 1.5);
  for (const column of [left, left + 1].filter((each) => each >= 0 && each < reel.heading.columns)) {
    const row = Math.floor(y / (Math.sqrt(3) * R) - (column % 2) / 2);
    const hex = row * reel.heading.stride + column;
    const [across, down] = centreOf(hex).map((middle, axis) => Math.abs([x, y][axis] - middle));
    if (row >= 0 && row < reel.heading.rows && across + down / Math.sqrt(3) <= R) return hex;
  }
  return null;
}

function drag(event) {
  const [before, now] = [camera.pointers.get(event.pointerId), onBoard(event)];
  const gap = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
  if (!before || (!camera.hasDragged && gap(before, now) < DRAG_PIXELS)) return;
  const other = [...camera.pointers].find(([id]) => id !== event.pointerId)?.[1];
  camera.pointers.set(event.pointerId, now);
  camera.hasDragged = true;
  if (other) return zoomBy(gap(now, other) / Math.max(gap(before, other), 1), other);
  Object.assign(camera, { x: camera.x + now[0] - before[0], y: camera.y + now[1] - before[1], isFitted: false });
  aimCamera();
}

function mountCamera() {
  const board = byId("board");
  board.addEventListener("pointerdown", (event) => {
    camera.hasDragged = false;
    if (!event.target.closest("#legend, #zoom")) camera.pointers.set(event.pointerId, onBoard(event));
  });
  addEventListener("pointermove", drag);
  for (const name of ["pointerup", "pointercancel"])
    addEventListener(name, (event) => camera.pointers.delete(event.pointerId));
  board.addEventListener(
    "wheel",
    (event) => {
      if (event.target.closest("#legend")) return;
      event.preventDefault();
      zoomBy(Math.exp(-clamp(event.deltaY * (event.deltaMode ? 30 : 1), -150, 150) / 500), onBoard(event));
    },
    { passive: false },
  );
  byId("zoom-in").onclick = () => zoomBy(1.3);
  byId("zoom-out").onclick = () => zoomBy(1 / 1.3);
  byId("zoom-fit").onclick = fitCamera;
  new ResizeObserver(() => camera.isFitted && fitCamera()).observe(board);
  fitCamera();
}
