// The answers that the library worked out. Tiles are numbers in the page: it knows no geometry.
// The files of this folder share one scope, in the order that `src/page.rs` gives.

/**
 * @typedef {{ cube: number[], literal: string, neighbors: (number | null)[] }} Position
 * @typedef {{ size: number, members: { tile: number, delta: number[], largest: boolean[] }[] }} Ring
 * @typedef {Position & { axes: number[][], rings: Ring[], lines: number[][] }} GridTile
 * @typedef {Position & { open: boolean, empty?: true, before: number | null, sees: string }} LevelTile
 * @typedef {{ start: number, flat: boolean, tiles: LevelTile[], places: number[] }} Level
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
 * The path from the start to `goal`, with both, or `null` if there is none.
 * @type {(level: Level, goal: number) => number[] | null}
 */
const pathTo = ({ start, tiles }, goal) => {
  const path = [goal];
  for (let tile = tiles[goal].before; tile !== null; tile = tiles[tile].before) path.push(tile);
  return path.reverse()[0] === start ? path : null;
};

/** @type {(number | undefined)[]} The level's tile at each place. */
const tileAtPlace = [];
data.level?.places.forEach((place, tile) => (tileAtPlace[place] = tile));

/**
 * The tiles of a set that is given as runs of places, as `src/sight.rs` writes them.
 * @type {(runs: string) => number[]}
 */
const tilesIn = (runs) => {
  const tiles = [];
  let [place, isIn] = [0, false];
  for (const digits of runs.match(/[A-Z]*[a-z]/g) ?? []) {
    const end = place + [...digits].reduce((length, digit) => 26 * length + parseInt(digit, 36) - 10, 0);
    for (; isIn && place < end; place++) {
      const tile = tileAtPlace[place];
      if (tile !== undefined) tiles.push(tile);
    }
    [place, isIn] = [end, !isIn];
  }
  return tiles;
};
