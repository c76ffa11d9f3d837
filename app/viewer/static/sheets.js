// The list of units, and one unit's record sheet.

const MOST_PIPS = 8;

const filledShare = (gauge) => (gauge.full > 0 ? clamp(gauge.value / gauge.full, 0, 1) : 0);

function conditionColour(gauge) {
  const soundness = gauge.rising_is_bad ? 1 - filledShare(gauge) : filledShare(gauge);
  return `var(--${soundness < 1 / 3 ? "failing" : soundness < 2 / 3 ? "worn" : "sound"})`;
}

function barOf(gauge) {
  return html(
    "span",
    { class: "bar", title: `${gauge.name} ${gauge.value} of ${gauge.full}` },
    html("i", { style: `width: ${100 * filledShare(gauge)}%; background: ${conditionColour(gauge)}` }),
  );
}

function gaugeOf(gauge) {
  const name = html("span", {}, gauge.name);
  if (gauge.full > MOST_PIPS)
    return html("div", { class: "gauge long" }, name, barOf(gauge), html("b", {}, `${gauge.value}/${gauge.full}`));
  const pips = Array.from({ length: gauge.full }, (_, at) => html("i", { class: at < gauge.value ? "marked" : null }));
  return html(
    "div",
    { class: "gauge", title: `${gauge.value} of ${gauge.full}` },
    name,
    html("span", { class: "pips" }, pips),
  );
}

function plateOf(plate) {
  const layers = plate.layers.map((layer) =>
    html(
      "div",
      {
        title: `${plate.name}: ${layer.name}`,
        style: `background: linear-gradient(to right, ${conditionColour(layer)} ${100 * filledShare(layer)}%, #fff 0)`,
      },
      `${layer.value}/${layer.full}`,
    ),
  );
  return html(
    "div",
    { class: classes({ plate: true, lost: plate.lost }), style: `grid-area: ${plate.row + 1} / ${plate.column + 1}` },
    html("b", {}, plate.name),
    layers,
  );
}

function chipOf(chip) {
  const inks = reel.style.hues[chip.hue];
  return html(
    "span",
    { class: classes({ chip: true, lost: chip.lost }), style: `background: ${inks.fill}; color: ${inks.ink}` },
    chip.text,
  );
}

function rackOf(rack) {
  return html("div", { class: "rack" }, html("span", {}, rack.name), rack.chips.map(chipOf));
}

function panelOf(panel) {
  const header =
    panel.header.some(Boolean) &&
    html(
      "tr",
      {},
      panel.header.map((cell) => html("th", {}, cell)),
    );
  const lines = panel.lines.map((line) =>
    html(
      "tr",
      { class: line.lost ? "lost" : null },
      line.cells.map((cell) => html("td", {}, cell)),
    ),
  );
  return html(
    "div",
    { class: classes({ panel: true, narrow: lines.length && !panel.header.length }) },
    panel.title && html("h3", {}, panel.title),
    panel.figures.length > 0 &&
      html(
        "dl",
        { class: "figures" },
        panel.figures.map(([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value))),
      ),
    panel.gauges.length > 0 && html("div", { class: "gauges" }, panel.gauges.map(gaugeOf)),
    panel.plates.length > 0 && html("div", { class: "diagram" }, panel.plates.map(plateOf)),
    panel.racks.map(rackOf),
    lines.length > 0 && html("table", {}, header, lines),
  );
}

function sheetOf(token, sheet) {
  const inks = inksOf(token.side);
  const place = token.hex === null ? "" : `${labelOf(token.hex)} ${FACINGS[token.facing] ?? ""}`;
  return [
    html(
      "h2",
      { style: `background: ${inks.fill}; color: ${inks.ink}` },
      html("span", {}, `${token.tag} ${token.name}`),
      html("span", {}, token.destroyed ? "destroyed" : place),
    ),
    token.notes.length > 0 && html("p", { class: "notes" }, token.notes.join(", ")),
    html(
      "div",
      { class: "panels" },
      sheet.map((at) => panelOf(reel.panels[at])),
    ),
  ];
}

/** A game with no gauges on its counters has one on its sheets. */
function rosterLine(token, sheet) {
  const gauges = token.gauges.length ? token.gauges : (reel.panels[sheet[0]]?.gauges ?? []);
  const absence =
    token.hex === null &&
    !token.destroyed &&
    token.notes.length > 0 &&
    html("i", { class: "faint" }, ` ${token.notes[0]}`);
  return [
    sideIcon(token.side, { destroyed: token.destroyed }),
    html("span", { class: "name" }, html("b", {}, token.tag), ` ${token.name}`, absence),
    html("span", { class: "bars" }, gauges.map(barOf)),
  ];
}

/** The unit that is pinned, or else the latest to have acted. */
function unitInFocus(tokens) {
  if (tokens.some((token) => token.unit === looking.pinned)) return looking.pinned;
  for (let at = looking.moment; at >= 0; at--) {
    const acting = reel.frames[reel.moments[at].frames[looking.view]].tokens
      .map((place) => reel.tokens[place])
      .find((token) => token.acting);
    if (acting && tokens.some((token) => token.unit === acting.unit)) return acting.unit;
  }
  return tokens[0]?.unit;
}

function pin(unit) {
  looking.pinned = looking.pinned === unit ? null : unit;
  drawUnits();
}

function drawUnits() {
  const [frame, tokens, roster] = [frameNow(), tokensNow(), byId("roster")];
  const focus = unitInFocus(tokens);
  show(roster, tokens.map((token) => token.unit).join(), () =>
    tokens.map((token) => html("button", { title: "Keep its sheet open", click: () => pin(token.unit) })),
  );
  tokens.forEach((token, at) => {
    const [line, sheet, key] = [
      roster.children[at],
      reel.sheets[frame.sheets[at]],
      `${frame.tokens[at]} ${frame.sheets[at]}`,
    ];
    line.className = classes({ acting: token.acting, destroyed: token.destroyed });
    line.setAttribute("aria-pressed", token.unit === focus);
    show(line, key, () => rosterLine(token, sheet));
    if (token.unit === focus) show(byId("sheet"), key, () => sheetOf(token, sheet));
  });
}
