// What the reader has chosen. The history keeps it for Back and Reload, and the controls follow it.

/**
 * @typedef {{ view: string, radius: number, whole: boolean }} Settings
 * @typedef {{ settings: Settings, choices: Record<string, string[]> }} Saved
 * @typedef {{ board: Board, focus: Focus }} Place
 */

/** @type {Saved | null} */
const saved = history.state;

/** @type {Settings} */
const settings = { view: "", radius: 2, whole: false, ...saved?.settings };
if (!(settings.view in VIEWS)) settings.view = data.level ? "level" : "cube";

/**
 * Choices are saved as literals, since the file may be written again with another level.
 * @type {(id: string, positions: Position[], start: number) => Place}
 */
const restorePlace = (id, positions, start) => {
  const tiles = (saved?.choices[id] ?? []).map((choice) => positions.findIndex(({ literal }) => literal === choice));
  const known = tiles.includes(-1) ? [] : tiles;
  const [chosen = start, ...ends] = known;
  return { board: new Board(`#${id}`, positions), focus: { pointed: chosen, chosen, hasChosen: known.length > 0, ends } };
};

/** @type {Place[]} The grid, then any level. */
const places = [restorePlace("grid", data.grid, data.origin)];
if (data.level) places.push(restorePlace("level", data.level.tiles, data.level.start));

/** @type {() => Place} */
const currentPlace = () => places[settings.view === "level" ? 1 : 0];

/** @type {() => "pointy" | "flat"} */
const currentTop = () => (settings.view === "level" && data.level?.flat ? "flat" : "pointy");

/** @type {() => void} */
const save = () => {
  const choices = places.map(({ board, focus }) => [
    board.svg.id,
    (focus.hasChosen ? [focus.chosen, ...focus.ends] : []).map((tile) => board.positions[tile].literal),
  ]);
  history.replaceState({ settings, choices: Object.fromEntries(choices) }, "");
};
