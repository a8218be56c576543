// Opens pages in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { screenshotPath, writePage } from "./files.js";
import { Person } from "./person.js";

/** @typedef {import("./files.js").Device} Device */

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
});
after(() => browser.close());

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
    await page.screenshot({ path: screenshotPath(name) });
    assert.deepEqual([...events], [decodeURI(url)]);
  });
