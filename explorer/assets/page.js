// Shows answers that the library worked out. Tiles are numbers here: this file knows no geometry.

/**
 * @typedef {{ cube: number[], literal: string, neighbors: (number | null)[] }} Position
 * @typedef {{ size: number, members: { tile: number, delta: number[], largest: boolean[] }[] }} Ring
 * @typedef {Position & { axes: number[][], rings: Ring[], lines: number[][] }} GridTile
 * @typedef {Position & { path: number[] | null, sees: string, symbol: string }} LevelTile
 * @typedef {{ grid: GridTile[], origin: number, level: { start: number, tiles: LevelTile[] } | null }} Data
 * @typedef {{ svg: Element, tiles: Element[], positions: Position[], pointed: number, chosen: number }} Board
 * @typedef {{ text: string, style?: string }} Span
 */

const AXES = ["q", "r", "s"];

/**
 * The directions that a key tries, by index: without Shift, and with it.
 * @type {Record<string, number[][]>}
 */
const ARROWS = {
  ArrowRight: [[0], [0]],
  ArrowLeft: [[3], [3]],
  ArrowUp: [[2, 1], [1, 2]],
  ArrowDown: [[5, 4], [4, 5]],
};

/** @type {<T extends Element>(selector: string, type: new () => T) => T} */
const find = (selector, type) => {
  const element = document.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
};

/** @type {(selector: string, positions: Position[], start: number) => Board} */
const makeBoard = (selector, positions, start) => {
  const svg = find(selector, SVGSVGElement);
  return { svg, tiles: [...svg.querySelectorAll(".tile")], positions, pointed: start, chosen: start };
};

/** @type {Data} */
const data = JSON.parse(find("#data", HTMLScriptElement).text);
const grid = makeBoard("#grid", data.grid, data.origin);
const level = data.level && makeBoard("#level", data.level.tiles, data.level.start);
const stage = find("#stage", HTMLDivElement);
const radius = find("#radius", HTMLSelectElement);
const literal = find("#literal", HTMLInputElement);
const copied = find("#copied", HTMLSpanElement);

/** @type {() => string} */
const view = () => find("[name=view]:checked", HTMLInputElement).value;
/** @type {() => Board} */
const activeBoard = () => (view() === "level" && level ? level : grid);

/** @type {(tile: Element, ...lines: Span[][]) => void} */
const setLabel = (tile, ...lines) => {
  const texts = lines.map((spans, row) => {
    const text = document.createElementNS(tile.namespaceURI, "text");
    text.setAttribute("y", String(18 * row - 9 * (lines.length - 1)));
    for (const { text: content, style = "" } of spans) {
      const span = text.appendChild(document.createElementNS(tile.namespaceURI, "tspan"));
      span.setAttribute("class", style);
      span.textContent = content;
    }
    return text;
  });
  tile.querySelector(".label")?.replaceChildren(...texts);
};

/** @type {(values: number[], marked?: boolean[]) => Span[]} */
const colored = (values, marked = []) =>
  values.flatMap((value, axis) => [
    ...(axis > 0 ? [{ text: "," }] : []),
    { text: String(value), style: AXES[axis] + (marked[axis] ? " largest" : "") },
  ]);

/** @type {(values: (number | string)[]) => string} */
const tuple = (values) => `(${values.join(", ")})`;

/** @type {(count: number) => string} */
const showAxes = (count) => {
  const { cube, axes } = data.grid[grid.pointed];
  axes.slice(0, count).forEach((sharing, axis) => {
    for (const tile of sharing) {
      grid.tiles[tile].classList.add(`same-${AXES[axis]}`);
      setLabel(grid.tiles[tile], [{ text: `${AXES[axis]} = ${cube[axis]}`, style: AXES[axis] }]);
    }
  });
  setLabel(grid.tiles[grid.pointed], colored(cube.slice(0, count)));
  const note = count === 3 ? "They always sum to 0." : "The third, s, is left out: it is −q − r.";
  return `${tuple(AXES.slice(0, count))} = ${tuple(cube.slice(0, count))}. ${note}`;
};

/** @type {() => string} */
const showRing = () => {
  const { cube, rings } = data.grid[grid.pointed];
  const { size, members } = rings[radius.selectedIndex];
  for (const { tile, delta, largest } of members) {
    grid.tiles[tile].classList.add("lit");
    setLabel(grid.tiles[tile], colored(data.grid[tile].cube), colored(delta, largest));
  }
  setLabel(grid.tiles[grid.pointed], colored(cube));
  return (
    `Ring ${radius.value} about ${tuple(cube)} has ${size} tiles, ${members.length} of them on this board. ` +
    "Each shows (q, r, s) above (Δq, Δr, Δs). The largest Δ, underlined, is the distance."
  );
};

/** @type {() => string} */
const showLine = () => {
  const line = data.grid[grid.chosen].lines[grid.pointed];
  for (const tile of line) {
    grid.tiles[tile].classList.add("lit");
    setLabel(grid.tiles[tile], colored(data.grid[tile].cube));
  }
  const [from, to] = [grid.chosen, grid.pointed].map((tile) => data.grid[tile].literal);
  return `${from}.line_to(${to}) has ${line.length === 1 ? "1 tile" : `${line.length} tiles`}.`;
};

/** @type {(board: Board, level: NonNullable<Data["level"]>) => string} */
const showLevel = (board, { start, tiles }) => {
  const { cube, path, sees } = tiles[board.pointed];
  const steps = new Map((path ?? [start]).map((tile, step) => [tile, step]));
  board.tiles.forEach((element, tile) => {
    element.classList.toggle("seen", sees[tile] === "1");
    element.classList.toggle("on-path", steps.has(tile));
    setLabel(element, [{ text: String(steps.get(tile) ?? tiles[tile].symbol) }]);
  });
  const ends = `from ${tuple(tiles[start].cube.slice(0, 2))} to ${tuple(cube.slice(0, 2))}`;
  const way = path ? `Steps ${ends}: ${path.length - 1}, numbered.` : `There is no way ${ends}.`;
  return `${way} Tiles that it sees: ${sees.replaceAll("0", "").length}, with a dotted outline.`;
};

/** @type {() => void} */
const render = () => {
  const board = activeBoard();
  for (const other of [grid, level]) other?.svg.toggleAttribute("hidden", other !== board);
  find("#radius-choice", HTMLLabelElement).hidden = view() !== "ring";
  board.tiles.forEach((element, tile) => {
    element.classList.remove("same-q", "same-r", "same-s", "lit");
    element.classList.toggle("pointed", tile === board.pointed);
    element.classList.toggle("chosen", tile === board.chosen);
    setLabel(element);
  });
  /** @type {Record<string, () => string>} */
  const views = {
    cube: () => showAxes(3),
    axial: () => showAxes(2),
    ring: showRing,
    line: showLine,
    level: () => (data.level ? showLevel(board, data.level) : ""),
  };
  find("#status", HTMLParagraphElement).textContent = views[view()]();
  if (literal.value !== board.positions[board.chosen].literal) copied.textContent = "";
  literal.value = board.positions[board.chosen].literal;
};

/** @type {(tile: number, choose: boolean) => void} */
const point = (tile, choose) => {
  const board = activeBoard();
  if (tile < 0 || (tile === board.pointed && !choose)) return;
  board.pointed = tile;
  if (choose) board.chosen = tile;
  render();
};

/**
 * A finger's events all go to where it first touched, so the tile is found by position.
 * @type {(event: PointerEvent) => number}
 */
const tileUnder = (event) => {
  const element = document.elementFromPoint(event.clientX, event.clientY)?.closest(".tile");
  return element ? activeBoard().tiles.indexOf(element) : -1;
};

stage.addEventListener("pointermove", (event) => point(tileUnder(event), false));
stage.addEventListener("pointerdown", (event) => point(tileUnder(event), true));
stage.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const { positions, pointed } = activeBoard();
  const directions = /^[0-5]$/.test(event.key) ? [Number(event.key)] : ARROWS[event.key]?.[Number(event.shiftKey)];
  if (directions) {
    point(directions.map((index) => positions[pointed].neighbors[index]).find((tile) => tile !== null) ?? -1, false);
  } else if (event.key === "Enter" || event.key === " ") {
    point(pointed, true);
  } else {
    return;
  }
  event.preventDefault();
});

find("#controls", HTMLFieldSetElement).addEventListener("change", render);
find("#copy", HTMLButtonElement).addEventListener("click", async () => {
  literal.select();
  try {
    await navigator.clipboard.writeText(literal.value);
    copied.textContent = "Copied.";
  } catch {
    copied.textContent = "Selected: copy it with your keyboard or menu.";
  }
});

radius.value = "2";
render();
