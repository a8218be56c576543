import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const root = resolve("../..");
const folder = join(root, "target/screenshots");
let browser;

before(async () => {
  mkdirSync(folder, { recursive: true });
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
});
after(() => browser.close());

/** Runs `check` on a new page, which must raise no error and load nothing but itself. */
const onPage = (name, { args = [], options = {} }, check) =>
  test(name, async () => {
    const out = join(folder, `${name}.html`);
    execFileSync("cargo", ["run", "-q", "-p", "explorer", "--", "--out", out, ...args], { cwd: root });
    const page = await browser.newPage({ viewport: { width: 1100, height: 820 }, offline: true, ...options });
    const events = [];
    page.on("pageerror", (error) => events.push(error.message));
    page.on("request", (request) => events.push(request.url()));
    await page.goto(pathToFileURL(out).href);
    await check(page);
    await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
    assert.deepEqual(events, [pathToFileURL(out).href]);
    await page.close();
  });

/** The tile at (q, r) of a hexagon, found by reading order. */
const tile = (page, q, r, { board = "#grid", radius = 4 } = {}) => {
  let index = q - Math.max(-radius, -radius - r);
  for (let row = -radius; row < r; row++) index += 2 * radius + 1 - Math.abs(row);
  return page.locator(`${board} .tile`).nth(index);
};
const texts = (locator) => locator.locator("text").allTextContents();
const status = (page) => page.locator("#status").textContent();

onPage("cube", {}, async (page) => {
  await tile(page, 2, -1).hover();
  assert.match(await status(page), /^\(q, r, s\) = \(2, -1, -1\)/);
  assert.deepEqual(await texts(tile(page, 2, -1)), ["2,-1,-1"]);
  assert.deepEqual(await texts(page.locator(".same-q")), Array(6).fill("q = 2"));
  assert.deepEqual(await texts(page.locator(".same-r")), Array(7).fill("r = -1"));
  assert.deepEqual(await texts(page.locator(".same-s")), Array(7).fill("s = -1"));
  const sharing = [tile(page, 2, 2), tile(page, -3, -1), tile(page, -3, 4)];
  assert.deepEqual((await Promise.all(sharing.map(texts))).flat(), ["q = 2", "r = -1", "s = -1"]);
  const fills = sharing.map((at) => at.locator("polygon").evaluate((shape) => getComputedStyle(shape).fill));
  assert.equal(new Set(await Promise.all(fills)).size, 3);
  assert.deepEqual((await texts(page.locator("#directions"))).slice(0, 4), ["E = 0", "(1, 0)", "NE = 1", "(1, -1)"]);
});

onPage("axial", { options: { permissions: ["clipboard-read", "clipboard-write"] } }, async (page) => {
  await page.getByLabel("Axial").check();
  await tile(page, -3, 1).click();
  await tile(page, 1, 2).hover();
  assert.match(await status(page), /^\(q, r\) = \(1, 2\)/);
  assert.equal(await page.locator(".same-s").count(), 0);
  await page.getByRole("button", { name: "Copy" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "hex!(-3, 1)");
});

onPage("ring", {}, async (page) => {
  await page.getByLabel("Ring").check();
  await page.locator("#radius").selectOption("3");
  await tile(page, 4, 0).hover();
  assert.match(await status(page), /has 18 tiles, 7 of them on this board/);
  await tile(page, 1, -1).hover();
  assert.equal(await page.locator(".lit").count(), 18);
  assert.deepEqual(await texts(tile(page, 2, 1)), ["2,1,-3", "1,2,-3"]);
  assert.deepEqual(await tile(page, 2, 1).locator(".s.largest").allTextContents(), ["-3"]);
  assert.deepEqual(await tile(page, 4, -4).locator(".largest").allTextContents(), ["3", "-3"]);
  assert.deepEqual(new Set(await page.locator(".largest").allTextContents()), new Set(["3", "-3"]));
});

onPage("keyboard", {}, async (page) => {
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("Tab ArrowRight ArrowRight ArrowRight Tab Shift+ArrowUp ArrowUp 3 3 Enter");
  assert.equal(await page.locator("#literal").inputValue(), "hex!(-1, -2)");
  await press("ArrowDown ArrowDown Shift+ArrowDown" + " ArrowRight".repeat(9));
  assert.equal(await status(page), "hex!(-1, -2).line_to(hex!(3, 1)) has 8 tiles.");
});

const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
onPage("touch", { options: phone }, async (page) => {
  await page.getByLabel("Ring").tap();
  await tile(page, -1, 2).tap();
  assert.match(await status(page), /^Ring 2 about \(-1, 2, -1\)/);
  assert.equal(await page.locator("#literal").inputValue(), "hex!(-1, 2)");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
});

onPage("level", { args: ["explorer/levels/cave.hex", "--start", "-5,0"] }, async (page) => {
  const at = (q, r) => tile(page, q, r, { board: "#level", radius: 5 });
  await at(-3, 0).hover();
  assert.match(await status(page), /^There is no way from \(-5, 0\) to \(-3, 0\)/);
  await at(0, 0).hover();
  assert.match(await status(page), /^Steps from \(-5, 0\) to \(0, 0\): 7,/);
  assert.deepEqual(await Promise.all([at(-5, 0), at(-5, 1), at(0, 0)].map(texts)), [["0"], ["1"], ["7"]]);
  const seen = async (q, r) => /seen/.test(await at(q, r).getAttribute("class"));
  assert.deepEqual([await seen(-2, 0), await seen(-3, 0), await seen(-4, 0)], [true, true, false]);
});

const name = `<img src=x onerror=alert(1)>&amp;"@@data@@.hex`;
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, name), "</script><b>&");
onPage("markup", { args: [join(folder, name), "--open", "<", "--walls", "/script>b&"] }, async (page) => {
  assert.equal(await page.locator("#title").textContent(), name);
  assert.equal((await texts(page.locator("#level"))).join(""), "0/script><b>&");
  assert.equal(await page.locator("img, b").count(), 0);
});
