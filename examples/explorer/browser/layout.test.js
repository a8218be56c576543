// On every screen and in every view, the page can be read and hit, and holds still.

import assert from "node:assert/strict";

import { CAVE, DESKTOP, PHONE } from "./files.js";
import { onPage } from "./pages.js";

/** @type {() => string[]} Runs in the page. */
const faults = () => {
  const found = [];
  for (const text of document.querySelectorAll("text")) {
    if (!text.checkVisibility({ visibilityProperty: true })) continue;
    const size = parseFloat(getComputedStyle(text).fontSize) * (text.getScreenCTM()?.a ?? 0);
    const room = text.closest(".tile")?.querySelector("polygon")?.getBoundingClientRect().width ?? 0;
    if (size < 11.9) found.push(`${text.textContent} is ${size} px`);
    if (text.getBoundingClientRect().width > room) found.push(`${text.textContent} is wider than its tile`);
  }
  for (const control of document.querySelectorAll("#controls label, select, button")) {
    const { width, height } = control.getBoundingClientRect();
    if (Math.min(width, height) < 44) found.push(`${control.textContent} is a small target`);
  }
  const [status, page] = [document.querySelector("#status"), document.documentElement];
  if (!status || status.scrollHeight > status.clientHeight + 1) found.push("the status is cut short");
  if (page.scrollWidth > page.clientWidth) found.push("the page scrolls sideways");
  const [hint, controls] = ["#hint", "#controls"].map((part) => document.querySelector(part)?.getBoundingClientRect());
  if (!hint || hint.bottom + scrollY > innerHeight) found.push("the hint is below the fold");
  if (!hint || !controls || controls.bottom - hint.bottom > 22) found.push("the controls end in a blank row");
  return found;
};

/** @type {() => number[]} Runs in the page. */
const tops = () =>
  [...document.querySelectorAll("#stage, #controls label, #copy")].map((part) => Math.round(part.getBoundingClientRect().top + scrollY));

const screens = {
  desktop: DESKTOP,
  phone: PHONE,
  narrow: { ...PHONE, viewport: { width: 320, height: 568 } },
  sideways: { ...PHONE, viewport: { width: 667, height: 375 } },
};
for (const [name, device] of Object.entries(screens)) {
  onPage(`layout-${name}`, device, CAVE, async ({ page, tile, caveTile, pick, press, copy }) => {
    const atFirst = await page.evaluate(tops);
    await copy();
    for (const view of ["cave.hex", "Cube", "Axial", "Line", "Ring"]) {
      await pick(view);
      for (const [q, r] of [[4, -4], [-2, -1]]) {
        await press(view === "cave.hex" ? caveTile(q, r) : tile(q, r));
        assert.deepEqual(await page.evaluate(faults), [], view);
        assert.deepEqual(await page.evaluate(tops), atFirst, view);
      }
    }
  });
}

/** @type {(part: Element) => boolean} Runs in the page. */
const isOnScreen = (part) => {
  const { left, right, top, bottom } = part.getBoundingClientRect();
  return left >= 0 && right <= innerWidth && top >= 0 && bottom <= innerHeight && part.scrollWidth <= part.clientWidth + 1;
};

for (const [width, height] of [[390, 720], [320, 568]]) {
  onPage(`copied-${width}`, { ...PHONE, viewport: { width, height } }, CAVE, async ({ page, copy }) => {
    await page.locator("#copy").evaluate((button) => button.scrollIntoView({ block: "end" }));
    await copy();
    assert.ok(await page.getByText("Copied.").evaluate(isOnScreen));
  });
}

for (const level of [CAVE, ["examples/explorer/levels/yard.tmx"]]) {
  const name = level[0].replace(/.*\//, "");
  onPage(`directions-${name}`, { viewport: { width: 1280, height: 800 } }, level, async ({ page, pick }) => {
    for (const view of ["Cube", "Line", name]) {
      await pick(view);
      assert.ok(await page.locator("#compass").evaluate(isOnScreen), view);
      const parts = await page.locator("aside > :visible").evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
      assert.ok(parts.slice(1).every(({ top }, index) => top - parts[index].bottom < 24), `${view} leaves a blank space`);
    }
  });
}

for (const [file, ...options] of [["cave.hex"], ["islands.hex", "--origin", "@"], ["field.hex", "--flat"], ["yard.tmx"]]) {
  onPage(`sample-${file}`, PHONE, [`examples/explorer/levels/${file}`, ...options], async ({ page, press }) => {
    await press(page.locator("#level .floor").nth(11));
    assert.deepEqual(await page.evaluate(faults), []);
    const overflow = await page.locator("#stage").evaluate((stage) => [stage.scrollWidth - stage.clientWidth, stage.scrollHeight - stage.clientHeight]);
    assert.deepEqual(overflow, [0, 0]);
  });
}
