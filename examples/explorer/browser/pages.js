// Writes pages with the explorer, and opens them in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { Person } from "./person.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

const root = fileURLToPath(new URL("../../..", import.meta.url));
const folder = join(root, "target/screenshots");
mkdirSync(folder, { recursive: true });

/** @type {Device} */
export const DESKTOP = { viewport: { width: 1100, height: 820 } };
/** @type {Device} */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
/** @type {string[]} */
export const CAVE = ["examples/explorer/levels/cave.hex", "--start", "-5,0"];

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

/** @type {(name: string, picture: string) => string} */
export const levelFile = (name, picture) => {
  writeFileSync(join(folder, name), picture);
  return join(folder, name);
};

/** @type {(name: string, args: string[]) => string} */
export const writePage = (name, args) => {
  const out = join(folder, `${name}.html`);
  execFileSync("cargo", ["run", "-q", "-p", "explorer", "--", "--out", out, ...args], { cwd: root, stdio: "pipe" });
  return pathToFileURL(out).href;
};

/**
 * Tests a new page, which must raise no error and load nothing but itself.
 * @type {(name: string, device: Device, args: string[], check: (person: Person) => Promise<void>) => void}
 */
export const onPage = (name, device, args, check) =>
  void test(name, async (context) => {
    const url = writePage(name, args);
    const page = await browser.newPage({ ...device, offline: true, permissions: ["clipboard-read", "clipboard-write"] });
    context.after(() => page.close());
    const events = new Set();
    page.on("pageerror", (error) => events.add(error.message));
    page.on("request", (request) => events.add(decodeURI(request.url())));
    await page.goto(url);
    await check(new Person(page, device.hasTouch ?? false));
    await page.screenshot({ path: join(folder, `${name}.png`) });
    assert.deepEqual([...events], [decodeURI(url)]);
  });
