// One short run in a stock Firefox, over WebDriver BiDi. Playwright needs commands that it lacks.

import assert from "node:assert/strict";
import { test } from "node:test";

import { launch } from "puppeteer-core";

import { CAVE, DESKTOP, screenshotPath, writePage } from "./files.js";
import { readingOrder } from "./person.js";

test("firefox", async (context) => {
  const url = writePage("firefox", CAVE);
  const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: DESKTOP.viewport });
  context.after(() => browser.close());
  const page = await browser.newPage();
  /** @type {unknown[]} */
  const errors = [];
  page.on("pageerror", (error) => void errors.push(error));
  await page.goto(url);

  /** @type {(board: string, radius: number) => (q: number, r: number) => string} */
  const tileOf = (board, radius) => (q, r) => `${board} > :nth-child(${readingOrder(q, r, radius) + 1})`;
  const [tile, caveTile] = [tileOf("#grid", 4), tileOf("#level", 5)];
  /** @type {(selector: string) => Promise<string[]>} The text of each match that is drawn. */
  const shown = (selector) =>
    page.$$eval(selector, (all) => all.filter((part) => part.getBoundingClientRect().width > 0).map((part) => part.textContent));

  await page.hover(caveTile(0, 0));
  assert.match((await shown("#status")).join(), /^7 steps from \(-5, 0\) to \(0, 0\)\./);
  assert.deepEqual((await shown("#level .tile:has(.step) text")).sort(), [..."1234567"]);
  await page.screenshot({ path: screenshotPath("firefox-path") });

  await page.click("[value=cube]");
  await page.hover(tile(2, -1));
  assert.match((await shown("#status")).join(), /^\(q, r, s\) = \(2, -1, -1\)/);

  await page.click("[value=ring]");
  await page.click(tile(1, -1));
  assert.equal(await page.$eval("input#literal", (input) => input.value), "hex!(1, -1)");
  assert.equal((await shown("#grid .lit")).length, 12);
  assert.deepEqual(await shown(`${tile(3, -1)} text`), ["3,-1,-2", "2,0,-2"]);
  await page.screenshot({ path: screenshotPath("firefox-ring") });
  assert.deepEqual(errors, []);
});
