// The views of the grid, with a mouse, keys and a finger.

import assert from "node:assert/strict";

import { CAVE, DESKTOP, PHONE, writePage } from "./files.js";
import { onPage } from "./pages.js";
import { middle, texts } from "./person.js";

onPage("cube", DESKTOP, [], async ({ page, tile, moveTo, status }) => {
  await moveTo(tile(2, -1));
  assert.match(await status(), /^\(q, r, s\) = \(2, -1, -1\)/);
  assert.deepEqual(await texts(tile(2, -1)), ["2,-1,-1"]);
  assert.deepEqual(await texts(page.locator(".same-q")), Array(6).fill("q = 2"));
  assert.deepEqual(await texts(page.locator(".same-r")), Array(7).fill("r = -1"));
  assert.deepEqual(await texts(page.locator(".same-s")), Array(7).fill("s = -1"));
  assert.equal((await texts(page.locator("#grid"))).length, 21, "tiles crossed on the way keep no label");
  const sharing = [tile(2, 2), tile(-3, -1), tile(-3, 4)];
  assert.deepEqual((await Promise.all(sharing.map(texts))).flat(), ["q = 2", "r = -1", "s = -1"]);
  const fills = sharing.map((at) => at.locator("polygon").evaluate((shape) => getComputedStyle(shape).fill));
  assert.equal(new Set(await Promise.all(fills)).size, 3);
  assert.deepEqual((await texts(page.locator("#directions"))).slice(0, 4), ["E = 0", "(1, 0)", "NE = 1", "(1, -1)"]);
});

onPage("axial", DESKTOP, [], async ({ page, tile, pick, press, status, copy }) => {
  await pick("Axial");
  await press(tile(-3, 1));
  await press(tile(0, 2), "middle");
  await press(tile(1, 2), "right");
  assert.match(await status(), /^\(q, r\) = \(1, 2\)/);
  assert.equal(await page.locator(".same-s").count(), 0);
  assert.equal(await copy(), "hex!(-3, 1)");
});

onPage("ring", DESKTOP, [], async ({ page, tile, pick, press, moveTo, setRadius, status }) => {
  await pick("Ring");
  await press(tile(1, -1));
  await moveTo(tile(4, 0));
  assert.match(await status(), /^Ring 2 about \(4, 0, -4\) has 12 tiles, 5 of them on this board/);
  await setRadius(3);
  assert.match(await status(), /^Ring 3 about \(1, -1, 0\).* Δ\s=\stile\s−\scenter/);
  assert.equal(await page.locator(".lit").count(), 18);
  assert.deepEqual(await texts(tile(2, 1)), ["2,1,-3", "1,2,-3"]);
  assert.deepEqual(await tile(2, 1).locator(".s.largest").allTextContents(), ["-3"]);
  assert.deepEqual(await tile(4, -4).locator(".largest").allTextContents(), ["3", "-3"]);
  assert.deepEqual(new Set(await page.locator(".largest").allTextContents()), new Set(["3", "-3"]));
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  onPage(`line-${name}`, device, [], async ({ page, tile, pick, press, status, copy }) => {
    await pick("Line");
    assert.equal(await status(), "Choose a tile for one end of the line.");
    await press(tile(-3, 1));
    assert.equal(await status(), "hex!(-3, 1) is one end. Choose the other.");
    assert.equal(await page.locator(".lit").count(), 1);
    await press(tile(2, -2));
    assert.equal(await copy(), "hex!(2, -2)");
    assert.equal(await status(), "hex!(-3, 1).line_to(hex!(2, -2)) has 6 tiles.");
    assert.equal(await page.locator(".lit").count(), 6);
    await pick("Cube");
    await pick("Line");
    await press(tile(0, 0));
    assert.equal(await status(), "hex!(2, -2).line_to(hex!(0, 0)) has 3 tiles.");
  });
}

onPage("line-kept", DESKTOP, CAVE, async ({ page, tile, pick, press, status }) => {
  await pick("Line");
  await press(tile(-2, 0));
  await press(tile(2, -1));
  for (const visit of [() => pick("cave.hex"), () => pick("Ring").then(() => press(tile(0, 3))), () => pick("Cube").then(() => page.reload())]) {
    await visit();
    await pick("Line");
    assert.equal(await status(), "hex!(-2, 0).line_to(hex!(2, -1)) has 5 tiles.");
  }
});

onPage("line-passed", DESKTOP, CAVE, async ({ page, tile, pick, press, type, status, literal }) => {
  await pick("Line");
  await press(tile(-2, 0));
  await press(tile(2, -1));
  await pick("Ring");
  await press(tile(0, 3));
  await page.getByLabel("Ring").focus();
  await type("ArrowRight");
  assert.equal(await status(), "hex!(-2, 0).line_to(hex!(2, -1)) has 5 tiles.");
  await type("ArrowRight ArrowLeft ArrowLeft");
  assert.match(await status(), /^Ring 2 about \(0, 3, -3\)/);
  assert.equal(await literal(), "hex!(0, 3)");
});

onPage("line-preview", DESKTOP, [], async ({ page, tile, pick, press, moveTo, status }) => {
  for (const [q, r, length] of [[-3, 1, 5], [1, -2, 4]]) {
    await pick("Cube");
    await press(tile(q, r));
    await page.reload();
    await pick("Line");
    await moveTo(tile(1, 1));
    const line = `hex!(${q}, ${r}).line_to(hex!(1, 1)) has ${length} tiles.`;
    assert.equal(await status(), line);
    await press(tile(1, 1));
    await moveTo(tile(-4, 4));
    assert.equal(await status(), line, "a finished line stays");
    assert.equal(await page.locator(".lit").count(), length);
  }
});

onPage("keyboard", DESKTOP, [], async ({ type, literal, status }) => {
  await type("Tab ArrowRight ArrowRight ArrowRight Tab Shift+ArrowUp ArrowUp 3 3 Enter");
  assert.equal(await literal(), "hex!(-1, -2)");
  await type("ArrowDown ArrowDown Shift+ArrowDown" + " ArrowRight".repeat(9));
  assert.equal(await status(), "hex!(-1, -2).line_to(hex!(3, 1)) has 8 tiles.");
  await type("Shift+Tab ArrowLeft Tab ArrowDown");
  assert.match(await status(), /^Ring 3 about \(-1, -2, 3\)/);
});

onPage("scroll-phone", PHONE, [], async ({ page, tile, pick, press, drag, status, copy }) => {
  await pick("Ring");
  await press(tile(-1, 2));
  await drag(await middle(tile(1, 1)), 0, -150);
  assert.ok((await page.evaluate(() => scrollY)) > 80, "a drag over the board scrolls the page");
  assert.match(await status(), /^Ring 2 about \(-1, 2, -1\)/);
  assert.deepEqual(await texts(tile(1, 1)), ["2", "-1,-1"]);
  assert.equal(await copy(), "hex!(-1, 2)");
});

onPage("back", DESKTOP, CAVE, async ({ page, tile, pick, press, setRadius, status, literal }) => {
  await pick("Ring");
  await setRadius(3);
  await press(tile(1, -1));
  await page.goto("about:blank");
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    assert.ok(await page.getByLabel("Ring").isChecked());
    assert.equal(await page.locator("#radius").inputValue(), "3");
    assert.match(await status(), /^Ring 3 about \(1, -1, 0\)/);
    assert.equal(await page.locator("#grid .lit:visible").count(), 18);
    assert.equal(await literal(), "hex!(1, -1)");
  }
  await pick("cave.hex");
  writePage("back", []);
  await page.reload();
  assert.ok(await page.getByLabel("Cube").isChecked(), "the saved view is gone with its level");
});
