// Reading the canvas as a visitor sees it.

import type { Page } from "@playwright/test";
import { PNG } from "pngjs";

export interface Point {
  x: number;
  y: number;
}

/** Half the side of the square that `changedAround` compares, in pixels. */
const REACH = 30;

/** The canvas alone, without the placards and labels over it. */
export async function picture(page: Page): Promise<PNG> {
  const showOverlays = (shown: boolean) =>
    page.locator(".masthead, .tools, .desk, .ticker, .labels, .card, .legend").evaluateAll((overlays, opacity) => {
      for (const overlay of overlays) overlay.style.opacity = opacity;
    }, shown ? "" : "0");
  await showOverlays(false);
  const png = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
  await showOverlays(true);
  return png;
}

/** The middle third, from left to right. */
export function middle(png: PNG): PNG {
  const part = new PNG({ width: Math.floor(png.width / 3), height: png.height });
  PNG.bitblt(png, part, part.width, 0, part.width, part.height);
  return part;
}

function colour(png: PNG, x: number, y: number): number[] {
  const start = 4 * (y * png.width + x);
  return [...png.data.subarray(start, start + 3)];
}

/** The share of the pixels round a point that differ plainly between two pictures. */
export function changedAround(before: PNG, after: PNG, centre: Point): number {
  let changed = 0;
  for (let y = centre.y - REACH; y < centre.y + REACH; y++) {
    for (let x = centre.x - REACH; x < centre.x + REACH; x++) {
      const was = colour(before, x, y);
      if (colour(after, x, y).some((value, channel) => Math.abs(value - (was[channel] ?? 0)) > 24)) changed++;
    }
  }
  return changed / (2 * REACH) ** 2;
}

/** The share of a picture whose colour passes a test. */
export function share(png: PNG, passes: (red: number, green: number, blue: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < png.data.length; at += 4) {
    if (passes(png.data.readUInt8(at), png.data.readUInt8(at + 1), png.data.readUInt8(at + 2))) count++;
  }
  return count / (png.width * png.height);
}

/** Collects every text that is painted on a canvas, as a sign's is. */
export async function textsPainted(page: Page): Promise<string[]> {
  const painted: string[] = [];
  await page.exposeFunction("painted", (text: string) => painted.push(text));
  await page.addInitScript(() => {
    const pen = CanvasRenderingContext2D.prototype;
    // eslint-disable-next-line @typescript-eslint/unbound-method
    const paint = pen.fillText;
    pen.fillText = function (...parts) {
      (window as unknown as { painted(text: string): void }).painted(parts[0]);
      paint.apply(this, parts);
    };
  });
  return painted;
}
