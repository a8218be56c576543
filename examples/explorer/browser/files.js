// The devices, levels and pages of the tests, in any browser.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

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

/** @type {(name: string) => string} */
export const screenshotPath = (name) => join(folder, `${name}.png`);
