// Colors as a color-blind reader sees them, by Chromium's own simulation.

import { middle } from "./person.js";

/**
 * The sRGB color on the screen at the middle of each target.
 * @type {(page: import("playwright-core").Page, vision: "protanopia" | "deuteranopia", targets: import("playwright-core").Locator[]) => Promise<number[][]>}
 */
export const colorsSeen = async (page, vision, targets) => {
  const screen = await page.context().newCDPSession(page);
  await screen.send("Emulation.setEmulatedVisionDeficiency", { type: vision });
  const { data: png } = await screen.send("Page.captureScreenshot");
  await screen.send("Emulation.setEmulatedVisionDeficiency", { type: "none" });
  const points = await Promise.all(targets.map(middle));
  return page.evaluate(async ({ png, points }) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    if (!canvas) throw new Error("there is no canvas");
    canvas.drawImage(image, 0, 0);
    return points.map(({ x, y }) => [...canvas.getImageData(x, y, 1, 1).data.slice(0, 3)]);
  }, { png, points });
};

/** Linear sRGB to CIE XYZ, each over that of white. */
const TO_XYZ = [[0.434, 0.376, 0.19], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

/** @type {(color: number[]) => number[]} */
const cielab = (color) => {
  const linear = color.map((part) => (part <= 10 ? part / 3295 : ((part / 255 + 0.055) / 1.055) ** 2.4));
  const [x, y, z] = TO_XYZ.map((row) => Math.cbrt(row.reduce((sum, weight, part) => sum + weight * linear[part], 0)));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
};

/**
 * The distance in CIELAB, where about 2 can just be told apart.
 * @type {(one: number[], other: number[]) => number}
 */
export const difference = (one, other) => Math.hypot(...cielab(one).map((part, axis) => part - cielab(other)[axis]));
