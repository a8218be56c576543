// The answers that the library worked out. Tiles are numbers in the page: it knows no geometry.
// The files of this folder share one scope, in the order that `src/page.rs` gives.

/**
 * @typedef {{ cube: number[], literal: string, neighbors: (number | null)[] }} Position
 * @typedef {{ size: number, members: { tile: number, delta: number[], largest: boolean[] }[] }} Ring
 * @typedef {Position & { axes: number[][], rings: Ring[], lines: number[][] }} GridTile
 * @typedef {Position & { open: boolean, route: string | null, sees: string }} LevelTile
 * @typedef {{ start: number, flat: boolean, tiles: LevelTile[] }} Level
 * @typedef {{ grid: GridTile[], origin: number, level: Level | null }} Data
 */

/** @type {<T extends Element>(selector: string, type: new () => T) => T} */
const element = (selector, type) => {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${selector}`);
  return found;
};

/** @type {Data} */
const data = JSON.parse(element("#data", HTMLScriptElement).text);

/**
 * The start, and the tiles of a route from it: one direction's index a step.
 * @type {(level: Level, route: string) => number[]}
 */
const tilesAlong = ({ start, tiles }, route) => {
  let tile = start;
  return [start, ...Array.from(route, (index) => (tile = tiles[tile].neighbors[Number(index)] ?? tile))];
};

/**
 * The members of a set given as hexadecimal digits: four tiles each, from the lowest bit.
 * @type {(digits: string) => number[]}
 */
const tilesIn = (digits) =>
  [...digits].flatMap((digit, place) =>
    [0, 1, 2, 3].filter((bit) => (parseInt(digit, 16) >> bit) & 1).map((bit) => 4 * place + bit),
  );
