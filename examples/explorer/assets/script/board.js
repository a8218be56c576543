// A board on the screen: its size, and its tiles' marks.

/**
 * @typedef {{ text: string, style?: string }} Span
 * @typedef {{ style: string, label?: Span[][], badge?: Element, pinned?: boolean }} Mark
 * A tile's classes, its label's lines, a shape to copy under them, and whether that shape must stay
 * large enough to find.
 */

/** In screen pixels. A board scrolls before its labels get smaller. */
const SMALLEST_LABEL = 12;
/** Label sizes in the drawing's units: the most that fits a tile, and fits three numbers in a line. */
const LARGEST_FONT = 30;
const LARGEST_ONE_LINE_FONT = 17;
/** The scale of a board that scrolls, which leaves a finger room to hit a tile. */
const SCROLLING_SCALE = SMALLEST_LABEL / 26;
/** The least width of a pin, which stands for a tile that is too small to find, in screen pixels. */
const PIN_WIDTH = 28;
/** In the drawing's units. */
const TILE_WIDTH = 72;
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
  /** @type {Element} Above every tile. */
  #pins = svgElement("g");
  /** @type {number} How many times as wide as a tile a pin is. */
  #pinScale = 1;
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
    this.#pins.classList.add("pins");
    this.svg.append(this.#pins);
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
      if (old?.badge !== mark?.badge || JSON.stringify(old?.label) !== JSON.stringify(mark?.label)) {
        const [, label] = unmarked.parts;
        label.replaceChildren(...(mark?.label?.map(labelLine) ?? unmarked.label));
        if (mark?.badge) label.prepend(mark.badge.cloneNode());
      }
      if (mark?.style.includes("pointed")) this.#draw(tile, true);
    }
    this.#marks = marks;
    this.#placePins();
  }

  /**
   * Repeats, larger, the outlines and pinned badges of a board that is zoomed out.
   * @returns {void}
   */
  #placePins() {
    this.#pins.replaceChildren();
    if (this.#pinScale <= 1) return;
    for (const [tile, { style, badge, pinned }] of this.#marks) {
      const isOutlined = /chosen|pointed/.test(style);
      if (!isOutlined && !pinned) continue;
      const { x, y, parts: [outline] } = this.#unmarked[tile];
      const pin = this.#pins.appendChild(svgElement("g"));
      pin.setAttribute("class", style);
      pin.setAttribute("transform", `translate(${x} ${y}) scale(${this.#pinScale})`);
      if (isOutlined) pin.append(outline.cloneNode());
      if (badge && pinned) pin.append(badge.cloneNode());
    }
  }

  /**
   * Fills the stage, or overflows it to keep labels readable. With `whole`, drops them instead.
   * @param {HTMLElement} stage
   * @param {boolean} whole
   * @returns {boolean} Whether the board is too large to be both whole and readable.
   */
  fit(stage, whole) {
    const { width, height } = this.svg.viewBox.baseVal;
    const fillingBut = (/** @type {number} */ room) => Math.min((stage.offsetWidth - room) / width, (stage.offsetHeight - room) / height);
    const [filling, readable] = [fillingBut(1), SMALLEST_LABEL / LARGEST_FONT];
    // A pin on the rim needs room beside the board.
    const scale = filling >= readable ? filling : whole ? fillingBut(PIN_WIDTH + 6) : SCROLLING_SCALE;
    this.#pinScale = PIN_WIDTH / (TILE_WIDTH * scale);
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
