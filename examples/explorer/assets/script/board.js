// A board on the screen: its size, and its tiles' marks.

/**
 * @typedef {{ text: string, style?: string }} Span
 * @typedef {{ style: string, label?: Span[][], badge?: Element }} Mark
 * A tile's classes, its label's lines, and a shape to copy under them.
 */

/** In screen pixels. A board scrolls before its labels get smaller. */
const SMALLEST_LABEL = 12;
/** Label sizes in the drawing's units: the most that fits a tile, and fits three numbers in a line. */
const LARGEST_FONT = 30;
const LARGEST_ONE_LINE_FONT = 17;
/** The scale of a board that scrolls, which leaves a finger room to hit a tile. */
const SCROLLING_SCALE = SMALLEST_LABEL / 26;
/** How far beyond the stage tiles are drawn, in screen pixels, ready for a scroll. */
const DRAWN_MARGIN = 160;

/** @type {(tag: string) => Element} */
const svgElement = (tag) => document.createElementNS("http://www.w3.org/2000/svg", tag);

/** @type {(spans: Span[], row: number, lines: Span[][]) => Element} */
const labelLine = (spans, row, lines) => {
  const line = svgElement("text");
  line.setAttribute("y", `${1.15 * (row - (lines.length - 1) / 2)}em`);
  for (const { text, style = "" } of spans) {
    const span = line.appendChild(svgElement("tspan"));
    span.setAttribute("class", style);
    span.textContent = text;
  }
  return line;
};

class Board {
  /** @type {Map<number, Mark>} */
  #marks = new Map();
  /** @type {{ style: string, parts: Element[], label: Element[], x: number, y: number }[]} */
  #unmarked;
  /** @type {SVGSVGElement} */
  svg;
  /** @type {SVGGElement[]} */
  tiles;
  /** @type {Position[]} */
  positions;
  /** @type {boolean} Whether a tile is too narrow for three numbers in a line. */
  cramped = false;

  /**
   * @param {string} selector
   * @param {Position[]} positions
   */
  constructor(selector, positions) {
    this.svg = element(selector, SVGSVGElement);
    this.tiles = [...this.svg.children].filter((tile) => tile instanceof SVGGElement);
    this.positions = positions;
    this.#unmarked = this.tiles.map((tile) => {
      const { e: x, f: y } = tile.transform.baseVal.getItem(0).matrix;
      const [parts, label] = [[...tile.children], [...tile.querySelectorAll("text")]];
      tile.replaceChildren();
      return { style: tile.classList.value, parts, label, x, y };
    });
  }

  /**
   * A tile that is not drawn is emptied: the browser would restyle its parts even if they were hidden.
   * @param {number} tile
   * @param {boolean} isDrawn
   * @returns {void}
   */
  #draw(tile, isDrawn) {
    if (this.tiles[tile].hasChildNodes() === isDrawn) return;
    this.tiles[tile].replaceChildren(...(isDrawn ? this.#unmarked[tile].parts : []));
  }

  /**
   * Touches only the tiles whose marks change, since a level has thousands.
   * @param {Map<number, Mark>} marks
   * @returns {void}
   */
  paint(marks) {
    for (const tile of new Set([...this.#marks.keys(), ...marks.keys()])) {
      const [old, mark, unmarked] = [this.#marks.get(tile), marks.get(tile), this.#unmarked[tile]];
      if (old?.style !== mark?.style) this.tiles[tile].setAttribute("class", `${unmarked.style} ${mark?.style ?? ""}`);
      if (JSON.stringify(old?.label) !== JSON.stringify(mark?.label)) {
        const [, label] = unmarked.parts;
        label.replaceChildren(...(mark?.label?.map(labelLine) ?? unmarked.label));
        if (mark?.badge) label.prepend(mark.badge.cloneNode());
      }
      if (mark?.style.includes("pointed")) this.#draw(tile, true);
    }
    this.#marks = marks;
  }

  /**
   * Fills the stage, or overflows it to keep labels readable. With `whole`, drops them instead.
   * @param {HTMLElement} stage
   * @param {boolean} whole
   * @returns {boolean} Whether the board is too large to be both whole and readable.
   */
  fit(stage, whole) {
    const { width, height } = this.svg.viewBox.baseVal;
    const filling = Math.min((stage.offsetWidth - 1) / width, (stage.offsetHeight - 1) / height);
    const readable = SMALLEST_LABEL / LARGEST_FONT;
    const scale = whole || filling >= readable ? filling : SCROLLING_SCALE;
    const font = Math.min(SMALLEST_LABEL / scale, LARGEST_FONT);
    this.svg.style.width = `${width * scale}px`;
    this.svg.style.setProperty("--readable", `${font}px`);
    this.svg.classList.toggle("unlabeled", scale < readable);
    this.cramped = font > LARGEST_ONE_LINE_FONT;
    return filling < readable;
  }

  /**
   * The browser would repaint every tile at each change, even those scrolled out of sight.
   * @param {HTMLElement} stage
   * @returns {void}
   */
  hideFarTiles(stage) {
    const { left, right, top, bottom } = stage.getBoundingClientRect();
    const toBoard = this.svg.getScreenCTM()?.inverse();
    const least = new DOMPoint(left - DRAWN_MARGIN, top - DRAWN_MARGIN).matrixTransform(toBoard);
    const most = new DOMPoint(right + DRAWN_MARGIN, bottom + DRAWN_MARGIN).matrixTransform(toBoard);
    this.#unmarked.forEach(({ x, y }, tile) => {
      const isNear = x >= least.x && x <= most.x && y >= least.y && y <= most.y;
      this.#draw(tile, isNear || this.tiles[tile].classList.contains("pointed"));
    });
  }

  /**
   * Brings a tile that is out of view to the middle. It scrolls the stage, and not the page.
   * @param {HTMLElement} stage
   * @param {number} tile
   * @returns {void}
   */
  reveal(stage, tile) {
    const [inner, outer] = [this.tiles[tile], stage].map((box) => box.getBoundingClientRect());
    if (inner.left >= outer.left && inner.right <= outer.right && inner.top >= outer.top && inner.bottom <= outer.bottom) return;
    stage.scrollBy(
      (inner.left + inner.right - outer.left - outer.right) / 2,
      (inner.top + inner.bottom - outer.top - outer.bottom) / 2,
    );
  }
}
