// Drawings, flat-top boards and Tiled's maps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { DESKTOP, PHONE, levelFile } from "./files.js";
import { onPage } from "./pages.js";
import { middle, paint, texts } from "./person.js";

onPage("islands", DESKTOP, ["examples/explorer/levels/islands.hex", "--origin", "@"], async ({ page, press, type, literal, status }) => {
  assert.equal(await literal(), "hex!(0, 0)");
  assert.match(await page.locator("#views").innerText(), /islands\.hex, drawn\(TEXT, origin = '@'\)/);
  assert.match(await page.locator("#notes").innerText(), /board!\(Level = drawn\(TEXT, origin = '@'\)\)/);
  await press(page.locator("#level .tile").nth(3));
  await type("ArrowRight");
  assert.match(await status(), /^6 steps from \(0, 0\) to \(5, -3\)/);
  await type("n");
  assert.match(await status(), /^No path: \(9, -3\) is floor, but it is cut off/);
  await type("p Enter");
  assert.equal(await literal(), "hex!(5, -3)");
});

onPage("flat", DESKTOP, ["examples/explorer/levels/field.hex", "--flat"], async ({ page, press, pick, type, literal }) => {
  const pointed = page.locator("#level .pointed polygon");
  await press(page.locator("#level .tile").nth(20));
  const box = await pointed.boundingBox();
  assert.ok(box && box.width > box.height);
  await press(page.locator("#level .tile").nth(5));
  const moves = { ArrowDown: [0, 1], ArrowUp: [0, -1], ArrowRight: [1, 1], ArrowLeft: [-1, -1], "Shift+ArrowRight": [1, -1], "Shift+ArrowLeft": [-1, 1] };
  for (const [key, signs] of Object.entries(moves)) {
    const from = await middle(pointed);
    await type(key);
    const to = await middle(pointed);
    assert.deepEqual([to.x - from.x, to.y - from.y].map((move) => (Math.abs(move) < 1 ? 0 : Math.sign(move))), signs, key);
  }
  assert.equal(await literal(), "hex!(1, 0)");
  const names = () => page.locator(".name:visible").allTextContents();
  assert.deepEqual(await names(), ["SE", "NE", "N", "NW", "SW", "S"]);
  assert.match(await page.locator("#keys").innerText(), /← goes NW/);
  await pick("Cube");
  assert.deepEqual(await names(), ["E", "NE", "NW", "W", "SW", "SE"]);
});

onPage("map", DESKTOP, ["examples/explorer/levels/yard.tmx"], async ({ page, press }) => {
  await press(page.locator("#level .tile").nth(3));
  assert.deepEqual(await texts(page.locator("#level .tile").last()), ["1204"]);
  assert.deepEqual(await texts(page.locator("#level .tile:has(.step)")), ["5", "4", "1", "2", "3"]);
  assert.deepEqual(await texts(page.locator("#level .tile:has(.start)")), ["1"]);
});

onPage("empty", DESKTOP, ["examples/explorer/levels/yard.tmx"], async ({ page, moveTo, status }) => {
  const [empty, key] = [page.locator("#level .tile").nth(4), page.locator("#key li", { hasText: "empty: blocked" })];
  const looks = [empty, key, page.locator("#level .wall").first(), page.locator("#level .floor:not(.seen)").first()];
  const [fill, inKey, ...others] = await Promise.all(looks.map((tile) => paint(tile.locator("polygon"), "fill")));
  assert.ok(fill === inKey && !others.includes(fill) && (await key.isVisible()));
  await moveTo(empty);
  assert.match(await status(), /^No path: \(4, -2\) is empty, since no layer paints it\./);
});

onPage("start-id", DESKTOP, ["examples/explorer/levels/yard.tmx", "--start", "4,0"], async ({ page }) => {
  const start = page.locator("#level .tile:has(.start)");
  assert.deepEqual(await texts(start), ["1204"]);
  const [label, box] = await Promise.all(["text", ".start"].map((part) => start.locator(part).boundingBox()));
  assert.ok(label && box && label.width <= box.width, "the white digits are all on the box");
});

const markup = "</script><b>";
const yard = readFileSync(new URL("../levels/yard.tmx", import.meta.url), "utf8").replace(/Walls|start/g, "&lt;/script>&lt;b>");
onPage("map-phone", PHONE, [levelFile("<b>.tmx", yard), "--layer", markup, "--start", markup], async ({ page, press, status }) => {
  await press(page.locator("#level .tile").nth(3));
  assert.match(await status(), /^5 steps from \(0, 1\) to \(3, -2\)/);
  assert.deepEqual(await texts(page.locator("#level .wall")), ["7", "7"]);
  assert.equal(await page.locator("b").count(), 0);
});
