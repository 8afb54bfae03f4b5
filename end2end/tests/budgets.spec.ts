// What a visit may cost in bytes, draw calls, triangles and memory.

import { expect, type Page } from "@playwright/test";
import { stats, test, visit } from "../city.js";

test.use({ viewport: { width: 640, height: 360 } });

/** Bytes on the wire so far, headers included. */
function transferred(page: Page): Promise<number> {
  return page.evaluate(() => {
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).transferSize, 0);
  });
}

test("a first visit is small, and stays so at 10,000 buildings", async ({ city, browser }) => {
  const costs: number[] = [];
  for (const buildings of [12, 10_000]) {
    await city.grow(buildings);
    const page = await browser.newPage();
    // As in a wide window, where it is out from the start.
    await page.addInitScript(() => localStorage.setItem("map", "on"));
    await visit(page, `${city.url}/?quality=high`);
    await expect(page.locator(".minimap")).toBeVisible();
    costs.push(await transferred(page));
    const drawn = await stats(page);
    expect(drawn?.draw_calls).toBeLessThanOrEqual(150);
    expect(drawn?.triangles).toBeLessThanOrEqual(1_200_000);
    expect(drawn?.memory_bytes).toBeLessThanOrEqual(256e6);
    await page.close();
  }
  const [genesis = Infinity, large = Infinity] = costs;
  console.log(`a first visit transfers ${genesis} bytes at genesis, and ${large - genesis} more at 10,000 buildings`);
  expect(genesis).toBeLessThanOrEqual(900_000);
  expect(large - genesis).toBeLessThanOrEqual(500_000);
});
