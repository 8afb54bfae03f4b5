// Boats, the blimp, aircraft, trains and fireworks are in the picture, and move.

import { expect, type Page } from "@playwright/test";
import { errorsOf, seek, test, visit } from "../city.js";
import { changedAround, picture, share, textsPainted } from "../pixels.js";

const MIDDLE = { x: 200, y: 130 };
const PLAIN = "weather=clear&quality=low&hour=12";

const isSpark = (r: number, g: number, b: number): boolean => Math.max(r, g, b) > 235 && Math.min(r, g, b) < 150;

async function drawn(page: Page, sort: string): Promise<[number, number, number][]> {
  const toys = await page.evaluate(() => window.__app?.toys() ?? []);
  return toys.filter((toy) => toy[0] === sort).map((toy) => toy[1]);
}

test.use({ viewport: { width: 2 * MIDDLE.x, height: 2 * MIDDLE.y } });

test("boats, trains and aircraft pass by, and the blimp tows the city's name", async ({ city, page }) => {
  const [painted, errors] = [await textsPainted(page), errorsOf(page)];
  const t = await city.next(3, 120);
  await visit(page, `${city.url}/?${PLAIN}&t=${t}&cam=30,0,0,0,80,900`);
  await expect.poll(() => painted.join()).toContain("NEMOCITY");
  const sorts = ["boat", "train", "blimp", "aircraft"];
  const places = await Promise.all(sorts.map(async (sort) => (await drawn(page, sort))[0]));

  for (const [index, sort] of sorts.entries()) {
    await test.step(`the ${sort} is drawn where it is said to be, and moves on`, async () => {
      expect(places[index]).toBeDefined();
      const [x = 0, y = 0, z = 0] = places[index] ?? [];
      await visit(page, `${city.url}/?${PLAIN}&t=${t}&cam=${x},${Math.max(y, 0)},${z},0,83,40`);
      const there = await picture(page);
      await seek(page, t + 20);
      expect(changedAround(there, await picture(page), MIDDLE)).toBeGreaterThan(0.2);
    });
  }
  expect(errors).toEqual([]);
});

test("a milestone has fireworks, but not for someone who prefers reduced motion", async ({ city, page }) => {
  await city.grow(50);
  const grown = (await city.events()).at(-1)?.t ?? 0;
  await visit(page, `${city.url}/?${PLAIN}&t=${grown}&cam=65,50,8,0,10,150`);
  expect(await drawn(page, "firework")).toEqual([]);

  // The display starts once the fiftieth building and all before it are finished.
  let t = grown;
  await expect.poll(() => seek(page, (t += 10)).then(async () => (await drawn(page, "firework")).length)).toBeGreaterThan(2);
  const festive = share(await picture(page), isSpark);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await seek(page, t);
  await expect.poll(() => drawn(page, "firework")).toEqual([]);
  expect(festive).toBeGreaterThan(share(await picture(page), isSpark) + 0.003);
});
