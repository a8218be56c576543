// The mouse, fingers, keys and controls.

/**
 * The directions that a key tries, by index: without Shift, and with it.
 * @type {Record<"pointy" | "flat", Record<string, number[][]>>}
 */
const ARROWS = {
  pointy: {
    ArrowRight: [[0], [0]],
    ArrowLeft: [[3], [3]],
    ArrowUp: [[2, 1], [1, 2]],
    ArrowDown: [[5, 4], [4, 5]],
  },
  flat: {
    ArrowRight: [[0, 1], [1, 0]],
    ArrowLeft: [[3, 4], [4, 3]],
    ArrowUp: [[2], [2]],
    ArrowDown: [[5], [5]],
  },
};

/** @type {Record<string, number>} Steps through the tiles in order, which reach islands too. */
const HOPS = { n: 1, p: -1 };

/** @type {(tile: number | undefined) => void} */
const point = (tile) => {
  const { focus } = currentPlace();
  if (tile === undefined || tile === focus.pointed) return;
  focus.pointed = tile;
  showFocus();
};

/** @type {(tile: number | undefined) => void} */
const choose = (tile) => {
  const { focus } = currentPlace();
  if (tile === undefined) return;
  if (settings.view === "line" && focus.hasChosen && tile !== focus.chosen) focus.ends = [focus.chosen, tile];
  Object.assign(focus, { chosen: tile, pointed: tile, hasChosen: true });
  showFocus();
  save();
};

/** @type {(target: EventTarget | null) => number | undefined} */
const tileOf = (target) => {
  const tile = target instanceof Element && target.closest("#stage .tile");
  return tile instanceof SVGGElement ? currentPlace().board.tiles.indexOf(tile) : undefined;
};

/** @type {MouseEvent | null} Where the mouse is, unless the keys or a finger have taken over. */
let mouse = null;
for (const type of /** @type {const} */ (["pointermove", "pointerdown", "wheel"])) {
  document.addEventListener(type, (event) => (mouse = "pointerType" in event && event.pointerType === "touch" ? null : event), { passive: true });
}
document.addEventListener("keydown", () => (mouse = null));

// Scrolling moves the tiles under a mouse that is at rest.
for (const scroller of [stage, document]) {
  scroller.addEventListener("scroll", () => {
    if (mouse) point(tileOf(document.elementFromPoint(mouse.clientX, mouse.clientY)) ?? currentPlace().focus.chosen);
  });
}

// A finger on the move is scrolling. Only the main button and a tap make a click.
stage.addEventListener("pointermove", ({ pointerType, target }) => {
  if (pointerType !== "touch") point(tileOf(target) ?? currentPlace().focus.chosen);
});
stage.addEventListener("click", ({ target }) => choose(tileOf(target)));
stage.addEventListener("pointerleave", () => point(currentPlace().focus.chosen));
stage.addEventListener("blur", () => {
  const { board, focus } = currentPlace();
  point(focus.chosen);
  // The stage stays the active element when the whole window loses the focus.
  if (document.activeElement !== stage) board.reveal(stage, focus.chosen);
});

stage.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.altKey || event.metaKey) return;
  const { board, focus } = currentPlace();
  const directions = /^[0-5]$/.test(event.key) ? [Number(event.key)] : ARROWS[currentTop()][event.key]?.[Number(event.shiftKey)];
  const hop = HOPS[event.key.toLowerCase()];
  if (directions || hop) {
    const { neighbors } = board.positions[focus.pointed];
    const count = board.tiles.length;
    point(hop ? (focus.pointed + hop + count) % count : directions.map((index) => neighbors[index]).find((tile) => tile !== null));
    board.tiles[focus.pointed].scrollIntoView({ block: "nearest", inline: "nearest" });
  } else if (event.key === "Enter" || event.key === " ") {
    choose(focus.pointed);
  } else {
    return;
  }
  event.preventDefault();
});

element("#controls", HTMLDivElement).addEventListener("change", () => {
  settings.view = element("[name=view]:checked", HTMLInputElement).value;
  settings.radius = Number(radiusInput.value);
  settings.whole = wholeInput.checked;
  const { focus } = currentPlace();
  focus.pointed = focus.chosen;
  showAll();
  save();
});

element("#copy", HTMLButtonElement).addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(literalInput.value);
    copied.textContent = "Copied.";
  } catch {
    literalInput.select();
    copied.textContent = "Copy by hand.";
  }
});
