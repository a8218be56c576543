// Uses a page as a person does: the mouse crosses what lies between, and a finger drags to scroll.

/**
 * @typedef {import("playwright-core").Page} Page
 * @typedef {import("playwright-core").Locator} Locator
 * @typedef {{ x: number, y: number }} Point
 */

const STEPS = 8;

/** @type {(target: Locator) => Promise<Point>} */
export const middle = async (target) => {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
};

/** @type {(target: Locator) => Promise<string[]>} */
export const texts = (target) => target.locator("text").allTextContents();

/** @type {(shape: Locator, part: "fill" | "stroke") => Promise<string>} */
export const paint = (shape, part) => shape.evaluate((element, name) => getComputedStyle(element)[name], part);

/** @type {(q: number, r: number, radius: number) => number} The index of a hexagon's tile. */
export const readingOrder = (q, r, radius) => {
  let index = q - Math.max(-radius, -radius - r);
  for (let row = -radius; row < r; row++) index += 2 * radius + 1 - Math.abs(row);
  return index;
};

export class Person {
  /**
   * @param {Page} page
   * @param {boolean} touches
   */
  constructor(page, touches) {
    this.page = page;
    this.touches = touches;
  }

  /**
   * The tile at (q, r) of a hexagon, found by reading order.
   * @type {(q: number, r: number, board?: string, radius?: number) => Locator}
   */
  tile = (q, r, board = "#grid", radius = 4) => this.page.locator(`${board} .tile`).nth(readingOrder(q, r, radius));

  /** @type {(q: number, r: number) => Locator} */
  caveTile = (q, r) => this.tile(q, r, "#level", 5);

  /** @type {() => Promise<string>} */
  status = () => this.page.locator("#status").innerText();

  /** @type {() => Promise<string>} */
  literal = () => this.page.locator("#literal").inputValue();

  /** @type {(target: Locator) => Promise<void>} */
  moveTo = async (target) => {
    await target.scrollIntoViewIfNeeded();
    const { x, y } = await middle(target);
    await this.page.mouse.move(x, y, { steps: STEPS });
  };

  /** @type {(target: Locator, button?: "left" | "middle" | "right") => Promise<void>} */
  press = async (target, button = "left") => {
    if (this.touches) return target.tap();
    await this.moveTo(target);
    await this.page.mouse.down({ button });
    await this.page.mouse.up({ button });
  };

  /** @type {(label: string) => Promise<void>} */
  pick = (label) => this.press(this.page.locator("#controls label", { hasText: label }));

  /** @type {(radius: number) => Promise<void>} */
  setRadius = async (radius) => {
    // The open list is the system's, and out of a test's reach.
    if (!this.touches) await this.moveTo(this.page.locator("#radius"));
    await this.page.locator("#radius").selectOption(String(radius));
  };

  /** @type {(keys: string) => Promise<void>} */
  type = async (keys) => {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  };

  /** @type {(from: Point, right: number, down: number) => Promise<void>} */
  drag = async ({ x, y }, right, down) => {
    const screen = await this.page.context().newCDPSession(this.page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (let step = 1; step <= STEPS; step++) {
      const touchPoints = [{ x: x + (right * step) / STEPS, y: y + (down * step) / STEPS }];
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints });
    }
    // A finger that rests before it lifts flings nothing.
    await this.page.waitForTimeout(200);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };

  /** @type {() => Promise<string>} */
  copy = async () => {
    await this.press(this.page.getByRole("button", { name: "Copy" }));
    await this.page.getByText("Copied.").waitFor();
    return this.page.evaluate(() => navigator.clipboard.readText());
  };
}
