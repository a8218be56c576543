// What each view marks and says.

/**
 * @typedef {{ pointed: number, chosen: number, hasChosen: boolean, ends: number[] }} Focus
 * `pointed` is `chosen` unless the mouse or the keys are elsewhere, and `chosen` is only a default until
 * `hasChosen`. `ends` are those of the last line that was finished, if any.
 * @typedef {{ marks: Map<number, Mark>, status: string }} Scene
 * @typedef {(focus: Focus, options: { radius: number, cramped: boolean }) => Scene} View
 */

/** @type {string[]} */
const AXES = ["q", "r", "s"];

/** @type {(values: (number | string)[]) => string} */
const tuple = (values) => `(${values.join(", ")})`;

/** @type {(count: number, noun: string) => string} */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(values: number[], cramped: boolean, largest?: boolean[]) => Span[][]} */
const coordinateLines = (values, cramped, largest = []) => {
  const spans = values.map((value, axis) => ({ text: String(value), style: AXES[axis] + (largest[axis] ? " largest" : "") }));
  const lines = cramped && spans.length === 3 ? [spans.slice(0, 1), spans.slice(1)] : [spans];
  return lines.map((line) => line.flatMap((span, index) => (index > 0 ? [{ text: "," }, span] : [span])));
};

/** @type {(count: number) => View} */
const axesView = (count) => ({ pointed }, { cramped }) => {
  const { cube, axes } = data.grid[pointed];
  const marks = new Map();
  AXES.slice(0, count).forEach((name, axis) => {
    const label = [[{ text: [name, "=", cube[axis]].join(cramped ? "" : " "), style: name }]];
    for (const tile of axes[axis]) marks.set(tile, { style: `same-${name}`, label });
  });
  marks.set(pointed, { style: "", label: coordinateLines(cube.slice(0, count), cramped) });
  const note = count === 3 ? "They always sum to 0." : "The third, s, is left out: it is −q − r.";
  return { marks, status: `${tuple(AXES.slice(0, count))} = ${tuple(cube.slice(0, count))}. ${note}` };
};

/** @type {View} */
const ringView = ({ pointed }, { radius, cramped }) => {
  const { cube, rings } = data.grid[pointed];
  const { size, members } = rings[radius - 1];
  const marks = new Map([[pointed, { style: "", label: coordinateLines(cube, cramped) }]]);
  for (const { tile, delta, largest } of members) {
    const own = cramped ? [] : coordinateLines(data.grid[tile].cube, false);
    marks.set(tile, { style: "lit", label: [...own, ...coordinateLines(delta, cramped, largest)] });
  }
  const status =
    `Ring ${radius} about ${tuple(cube)} has ${size} tiles, ${members.length} of them on this board. ` +
    `Each shows ${cramped ? "" : "(q, r, s) above "}Δ\u00a0=\u00a0tile\u00a0−\u00a0center.`;
  return { marks, status };
};

/** @type {View} */
const lineView = ({ pointed, chosen, hasChosen, ends }, { cramped }) => {
  // A line gives way to a preview only once another view has chosen a new tile to start from.
  const showsFinished = ends.length === 2 && (chosen === ends[1] || pointed === chosen);
  const [from, to] = showsFinished ? ends : [hasChosen ? chosen : pointed, pointed];
  const line = data.grid[from].lines[to];
  const [first, last] = [from, to].map((tile) => data.grid[tile].literal);
  const prompt = hasChosen ? `${first} is one end. Choose the other.` : "Choose a tile for one end of the line.";
  return {
    marks: new Map(line.map((tile) => [tile, { style: "lit", label: coordinateLines(data.grid[tile].cube, cramped) }])),
    status: from === to ? prompt : `${first}.line_to(${last}) has ${line.length} tiles.`,
  };
};

/** @type {(start: LevelTile, goal: LevelTile, path: number[] | null) => string} */
const describePath = (start, goal, path) => {
  const from = (start.open ? "" : start.empty ? "the empty cell at " : "the wall at ") + tuple(start.cube.slice(0, 2));
  const to = tuple(goal.cube.slice(0, 2));
  if (path) return `${counted(path.length - 1, "step")} from ${from} to ${to}.`;
  if (goal.empty) return `No path: ${to} is empty, since no layer paints it.`;
  if (!goal.open) return `No path: ${to} is a wall.`;
  return `No path: ${to} is floor, but it is cut off from the start, ${from}.`;
};

/** @type {(level: Level) => View} */
const levelView = (level) => ({ pointed }) => {
  const goal = level.tiles[pointed];
  const [seen, path] = [tilesIn(goal.sees), pathTo(level, pointed)];
  const [startBadge, stepBadge] = ["start", "step"].map((name) => element(`#key .${name}`, SVGElement));
  /** @type {Map<number, Mark>} */
  const marks = new Map(seen.map((tile) => [tile, { style: "seen" }]));
  (path ?? [level.start]).forEach((tile, step) => {
    const style = `on-path ${marks.has(tile) ? "seen" : ""} ${step > 99 ? "three-digits" : ""} ${step > 999 ? "four-digits" : ""}`;
    marks.set(tile, step === 0 ? { style, badge: startBadge, pinned: true } : { style, badge: stepBadge, label: [[{ text: String(step) }]] });
  });
  return { marks, status: `${describePath(level.tiles[level.start], goal, path)} It sees ${counted(seen.length, "tile")}.` };
};

/** @type {Record<string, View>} */
const VIEWS = {
  cube: axesView(3),
  axial: axesView(2),
  ring: ringView,
  line: lineView,
  ...(data.level && { level: levelView(data.level) }),
};
