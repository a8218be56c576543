// Levels: paths, sight, large ones, and text from the user's file.

import assert from "node:assert/strict";

import { CAVE, DESKTOP, PHONE, levelFile } from "./files.js";
import { onPage } from "./pages.js";
import { middle, paint, texts } from "./person.js";
import { colorsSeen, difference } from "./vision.js";

/** @typedef {import("playwright-core").Locator} Locator */

/** @type {(page: import("playwright-core").Page, meaning: string) => Locator} */
const inKey = (page, meaning) => page.locator("#key li", { hasText: new RegExp(`^[\\s\\d]*${meaning}$`) });

/** @type {(tile: Locator) => Promise<string>} */
const fill = (tile) => paint(tile.locator("polygon"), "fill");

onPage("level", DESKTOP, CAVE, async ({ page, caveTile, moveTo, status }) => {
  assert.match(await page.locator("#key").innerText(), /floor\s+wall\s+floor in sight/);
  await moveTo(caveTile(-3, 0));
  assert.match(await status(), /^No path: \(-3, 0\) is a wall\./);
  await moveTo(caveTile(0, 0));
  assert.match(await status(), /^7 steps from \(-5, 0\) to \(0, 0\)\./);
  assert.deepEqual(await Promise.all([caveTile(-5, 0), caveTile(-5, 1), caveTile(0, 0)].map(texts)), [["."], ["1"], ["7"]]);
  assert.equal((await texts(page.locator("#level"))).filter((text) => /\d/.test(text)).length, 7);
  const styles = await Promise.all([-2, -3, -4].map((q) => caveTile(q, 0).getAttribute("class")));
  assert.deepEqual(styles.map((style) => style?.includes("seen")), [true, true, false]);
});

const split = levelFile("split.hex", " . #\n. # .\n # .");
onPage("cut-off", DESKTOP, [split], async ({ page, tile, moveTo, status }) => {
  await moveTo(tile(1, 0, "#level", 1));
  assert.match(await status(), /^No path: \(1, 0\) is floor, but it is cut off from the start, \(0, -1\)\./);
  await moveTo(tile(0, -1, "#level", 1));
  assert.equal(await page.locator("#level .cut-off").count(), 2);
  const [sealed, floor] = await Promise.all([tile(1, 0, "#level", 1), inKey(page, "floor")].map(fill));
  assert.notEqual(sealed, floor);
  assert.equal(sealed, await fill(inKey(page, "floor with no path")));
});

onPage("sealed-cave", DESKTOP, CAVE, async ({ page, caveTile, moveTo, status }) => {
  await moveTo(caveTile(0, 5));
  assert.match(await status(), /^No path: \(0, 5\) is floor, but it is cut off/);
  assert.equal(await page.locator("#level .cut-off").count(), 1);
});

onPage("color-blind", DESKTOP, [split], async ({ page, tile, moveTo }) => {
  await moveTo(tile(0, 1, "#level", 1));
  assert.equal(await fill(tile(1, 0, "#level", 1)), await fill(inKey(page, "no path, in sight")));
  const meanings = ["floor", "floor in sight", "floor with no path", "no path, in sight", "wall", "wall in sight"];
  const samples = meanings.map((meaning) => inKey(page, meaning).locator("polygon"));
  for (const vision of /** @type {const} */ (["protanopia", "deuteranopia"])) {
    const colors = await colorsSeen(page, vision, samples);
    colors.forEach((color, one) => {
      for (let other = 0; other < one; other++) {
        const apart = difference(color, colors[other]);
        assert.ok(apart > 20, `with ${vision}, "${meanings[one]}" is only ${apart} from "${meanings[other]}"`);
      }
    });
  }
});

/** @type {(tile: Locator) => Promise<string[]>} */
const outline = (tile) =>
  tile.locator("polygon").evaluate((shape) => {
    const { stroke, strokeWidth, strokeDasharray } = getComputedStyle(shape);
    return [stroke, strokeWidth, strokeDasharray];
  });

onPage("outlines", DESKTOP, CAVE, async ({ page, caveTile, press, moveTo }) => {
  for (const [tile, other, chosen, pointed] of /** @type {const} */ ([
    [caveTile(-3, 0), caveTile(1, 0), "chosen wall", "wall pointed at"],
    [caveTile(0, 0), caveTile(2, 0), "chosen", "pointed at"],
  ])) {
    const [asChosen, asPointed] = await Promise.all([chosen, pointed].map((meaning) => outline(inKey(page, meaning))));
    assert.notDeepEqual(asChosen, asPointed);
    await press(tile);
    assert.deepEqual(await outline(tile), asChosen);
    await moveTo(other);
    assert.deepEqual(await Promise.all([tile, other].map(outline)), [asChosen, asPointed]);
  }
});

onPage("blank-space", DESKTOP, CAVE, async ({ page, caveTile, press, moveTo, status }) => {
  await press(caveTile(0, 0));
  await moveTo(caveTile(0, -5));
  assert.match(await status(), /to \(0, -5\)/);
  const [{ y }, stage] = [await middle(caveTile(0, -5)), await page.locator("#stage").boundingBox()];
  assert.ok(stage);
  await page.mouse.move(stage.x + 20, y, { steps: 8 });
  assert.match(await status(), /to \(0, 0\)/);
});

onPage("walled-start", DESKTOP, [split, "--start", "0,0"], async ({ tile, moveTo, status }) => {
  await moveTo(tile(1, 0, "#level", 1));
  assert.match(await status(), /^1 step from the wall at \(0, 0\) to \(1, 0\)\./);
});

onPage("chosen-wall", DESKTOP, CAVE, async ({ page, caveTile, press, moveTo }) => {
  await press(caveTile(-3, 0));
  await moveTo(caveTile(5, 0));
  const wall = page.locator("#level .chosen polygon");
  const [inside, outline] = (await Promise.all([paint(wall, "fill"), paint(wall, "stroke")])).map((color) => Number(color.match(/\d+/g)?.[1]));
  assert.ok(outline - inside > 100, "the outline is much lighter than the wall");
});

const square = Array.from({ length: 40 }, (_, row) => (row === 3 ? "..######" : "........").repeat(5));
const forty = [levelFile("forty.hex", square.join("\n")), "--shape", "rectangle"];

onPage("zoomed-out-phone", PHONE, forty, async ({ page, press, pick }) => {
  await press(page.locator("#level .tile").nth(7 * 40 + 6));
  await pick("Zoom out");
  const colors = new Set();
  for (const [mark, meaning] of [[".start", "the start"], [".step", "a step of the path"]]) {
    const shape = page.locator(`#level ${mark}`).first();
    assert.ok(await shape.isVisible());
    assert.equal(await paint(shape, "fill"), await paint(inKey(page, meaning).locator(mark), "fill"));
    colors.add(await paint(shape, "fill"));
  }
  for (const [tile, meaning] of [[".seen", "floor in sight"], [":not(.seen)", "floor"]]) {
    const color = await fill(page.locator(`#level .on-path${tile}`).first());
    assert.equal(color, await fill(inKey(page, meaning)), "sight shows under the path");
    colors.add(color);
  }
  assert.equal(colors.size, 4);
});

onPage("pins-phone", PHONE, forty, async ({ page, press, pick }) => {
  const tiles = page.locator("#level .tile");
  await press(tiles.nth(7 * 40 + 6));
  await pick("Zoom out");
  const stage = await page.locator("#stage").boundingBox();
  for (const [shape, tile] of /** @type {const} */ ([[".start", 0], [".chosen polygon", 7 * 40 + 6]])) {
    const pin = page.locator(`#level .pins ${shape}`);
    const [box, at, meant] = [await pin.boundingBox(), await middle(pin), await middle(tiles.nth(tile))];
    assert.ok(box && box.width >= 16, `${shape} can be found`);
    assert.ok(stage && box.x >= stage.x && box.y >= stage.y, `${shape} is whole`);
    assert.ok(Math.hypot(at.x - meant.x, at.y - meant.y) < 1, `${shape} is on its tile`);
  }
  await pick("Zoom out");
  assert.equal(await page.locator("#level .pins *").count(), 0);
});

onPage("tab-away", DESKTOP, forty, async ({ page, press, type }) => {
  await press(page.locator("#level .tile").nth(2));
  const chosen = page.locator("#level .tile").nth(2);
  const before = await middle(chosen);
  await type("ArrowDown ".repeat(36).trim());
  assert.ok(await page.locator("#stage").evaluate(({ scrollTop }) => scrollTop > 300));
  await type("Tab");
  assert.deepEqual(await middle(chosen), before);
});

const rows = Array.from({ length: 50 }, (_, row) => (row % 7 === 5 ? "...#......" : "..........").repeat(5));
const large = [levelFile("large.hex", rows.join("\n")), "--shape", "rectangle"];

onPage("large-desktop", DESKTOP, large, async ({ page, press, pick, type, status }) => {
  await press(page.locator("#level .tile").nth(2));
  await type("ArrowRight ".repeat(36).trim());
  assert.match(await status(), /^38 steps/);
  const [at, stage] = [await middle(page.locator("#level .pointed")), await page.locator("#stage").boundingBox()];
  assert.ok(stage && at.x < stage.x + stage.width, "the board follows the keys");

  const redrawn = await page.locator("#level").evaluateHandle((board) => {
    const nodes = new Set();
    const observer = new MutationObserver((changes) => {
      for (const { target } of changes) if (target instanceof Element && target.matches(".label")) nodes.add(target);
    });
    observer.observe(board, { subtree: true, childList: true });
    return nodes;
  });
  await type("ArrowRight");
  assert.equal(await redrawn.evaluate((nodes) => nodes.size), 1, "one more step writes one more label");

  await pick("Zoom out");
  const board = await page.locator("#level").boundingBox();
  assert.ok(board && board.width <= stage.width && board.height <= stage.height);
});

onPage("wheel", { viewport: { width: 900, height: 500 } }, large, async ({ page, moveTo, type, status }) => {
  const start = page.locator("#level .tile").nth(4 * 50 + 4);
  await moveTo(start);
  const at = await middle(start);
  const seen = new Set([await status()]);
  // The last turn is past the end of the board, and scrolls the page.
  for (const [right, down] of [[0, 290], [330, 0], [0, 5000], [0, 60]]) {
    await page.mouse.wheel(right, down);
    await page.waitForTimeout(600);
    const under = await page.evaluate(({ x, y }) => document.elementFromPoint(x, y)?.closest(".tile")?.classList.value, at);
    assert.match(under ?? "", /pointed/);
    seen.add(await status());
  }
  assert.equal(seen.size, 5);
  await page.locator("#stage").focus();
  await type("Enter" + " ArrowRight".repeat(30) + " Enter");
  await page.waitForTimeout(100);
  assert.ok(await page.locator("#level .chosen.pointed").isVisible());
  assert.ok((await middle(page.locator("#level .pointed"))).x > at.x + 200, "a mouse at rest does not fight the keys");
});

onPage("large-phone", PHONE, large, async ({ page, drag, literal, status }) => {
  const stage = page.locator("#stage");
  const center = await middle(stage);
  await drag(center, -150, -120);
  assert.ok(await stage.evaluate(({ scrollLeft, scrollTop }) => scrollLeft > 80 && scrollTop > 60));
  assert.equal(await literal(), "hex!(0, 0)");
  assert.ok((await page.locator("#level .tile:visible").count()) < 600, "far tiles are not drawn");
  await drag(center, -150, 0);
  await drag(center, -150, 0);
  assert.ok(await page.locator("#level .tile").nth(8 * 50 + 22).isVisible(), "tiles appear as they come near");
  await drag(center, 150, 0);
  await drag(center, 150, 0);
  const { x, y } = await middle(page.locator("#level .tile").nth(8 * 50 + 9));
  await page.touchscreen.tap(x, y);
  await page.getByText("13 steps").waitFor();
  assert.match(await status(), /^13 steps from \(0, 0\) to \(5, 8\)/);
  const label = await page.locator("#level .pointed text").boundingBox();
  assert.ok(label && label.height >= 12);
});

const field = Array.from({ length: 100 }, (_, row) => (row % 7 === 5 ? "...#......" : "..........").repeat(10));
field[99] = `${".".repeat(99)}@`;
const largest = [levelFile("hundred.hex", field.join("\n")), "--shape", "rectangle", "--start", "@"];

onPage("hundred", DESKTOP, largest, async ({ page, type, status }) => {
  await page.locator("#stage").focus();
  await type("n");
  assert.match(await status(), /^149 steps from \(50, 99\) to \(0, 0\)/);
  const [at, stage] = [await middle(page.locator("#level .pointed")), await page.locator("#stage").boundingBox()];
  assert.ok(stage && at.x > stage.x && at.y > stage.y, "the board follows a jump");
  await page.locator("#level .tile").nth(101).waitFor();
  assert.ok((await page.locator("#level polygon").count()) < 1500, "far tiles cost nothing");
});

const name = `<img src=x onerror=alert(1)>&amp;"@@data@@.hex`;
onPage("markup", DESKTOP, [levelFile(name, "</script><b>&"), "--shape", "rectangle", "--open", "<", "--walls", "/script>b&"], async ({ page }) => {
  assert.equal(await page.locator("#title").textContent(), name);
  assert.equal((await texts(page.locator("#level"))).join(""), "</script><b>&");
  assert.equal(await page.locator("img, b").count(), 0);
});
