// The whole story, with a real model: petition, permit, construction, paperwork, restart.

import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { ask, BINARY, type Lot, more, seek, settle, stats, test, visit } from "../city.js";
import { changedAround, picture, type Point } from "../pixels.js";

/** Set STORY_MODEL to play the story with another. */
const MODEL = process.env.STORY_MODEL ?? "HuggingFaceTB/SmolLM2-135M-Instruct";

interface Trace {
  paperwork: { author: string; raw: string };
}

test.use({ model: MODEL });

test.beforeAll(() => {
  test.setTimeout(900_000);
  execFileSync(BINARY, ["model", "fetch", "--model", MODEL], { stdio: "inherit" });
});

function cellsApart(a: Lot, b: Lot): number {
  const along = (from: number, size: number, otherFrom: number, otherSize: number) =>
    Math.max(otherFrom - (from + size - 1), from - (otherFrom + otherSize - 1));
  return Math.max(along(a.cx, a.w, b.cx, b.w), along(a.cz, a.d, b.cz, b.d));
}

/** A point on the building that a label floats over. */
async function under(page: Page, name: string): Promise<Point> {
  const label = page.locator(".label", { has: page.getByText(name, { exact: true }) });
  await expect(label).toBeVisible();
  const { x, y, width, height } = await label.evaluate((it) => it.getBoundingClientRect().toJSON() as DOMRect);
  return { x: Math.round(x + width / 2), y: Math.round(y + height + 70) };
}

test("a petition becomes a building in every open browser", async ({ city, page, browser }) => {
  test.slow();
  const park = (await city.events()).find((event) => event.args.kind === "park");
  if (!park) throw new Error("genesis has a park");
  // The watcher's light and camera hold still, so only the city can change its picture.
  const watching = `${city.url}/?at=${park.id}&hour=12&quality=low`;
  const watcher = await browser.newPage();
  const watcherErrors = await visit(watcher, watching);
  // Pictures are compared at three in the morning, when nobody is out, long after any building.
  const quiet = await city.next(3, 3600);
  const still = async () => {
    await seek(watcher, quiet);
    return picture(watcher);
  };
  const before = await still();
  await seek(watcher);

  await page.setViewportSize({ width: 480, height: 400 });
  const errors = await visit(page, `${city.url}/?quality=low`);
  await expect(page.locator(".reader")).toHaveText(`${MODEL.split("/").at(-1)} is reading petitions`);
  await ask(page, "a ramen shop near the park");
  await expect(page.getByRole("status")).toContainText("beside Founders’ Park");

  const shop = (await city.events()).findLast((event) => event.args.kind && event.args.name);
  if (!shop?.args.name) throw new Error("a named building was placed");
  expect(shop.args.kind).toBe("restaurant");
  expect(cellsApart(shop.args, park.args)).toBe(1);

  const site = await test.step("the watcher sees it rise", async () => {
    await expect.poll(async () => (await stats(watcher))?.version).toBe((await city.events()).length);
    // A slow machine could miss the scaffolding, so that moment is sought.
    await seek(watcher, shop.t + 5);
    const site = await under(watcher, shop.args.name ?? "");
    expect(changedAround(before, await picture(watcher), site)).toBeGreaterThan(0.2);
    expect(changedAround(await picture(watcher), await still(), site)).toBeGreaterThan(0.2);
    return site;
  });
  const finished = await still();
  expect(changedAround(before, finished, site)).toBeGreaterThan(0.3);
  const pond = { x: finished.width / 2, y: finished.height / 2 };
  expect(changedAround(before, finished, pond)).toBeLessThan(0.15);

  await test.step("the petitioner's camera has flown to it", async () => {
    await settle(page);
    const [x = 0, , z = 0] = (await stats(page))?.target ?? [];
    expect(Math.hypot(x - (10 * shop.args.cx + 5), z - (10 * shop.args.cz + 5))).toBeLessThan(15);
  });

  await test.step("the paperwork shows the model's own words", async () => {
    const { paperwork } = await city.json<Trace>(`/api/petitions/${shop.petition_id}`);
    expect(paperwork.author).toBe(MODEL);
    expect(paperwork.raw).toContain("ramen");
    for (const reader of [page, watcher]) {
      await more(reader, "Paperwork");
      await expect(reader.locator(".raw")).toHaveText(paperwork.raw);
      await expect(reader.locator(".author")).toContainText(MODEL);
    }
  });
  expect([...errors, ...watcherErrors]).toEqual([]);
  await page.close();

  await test.step("it still stands after a restart", async () => {
    await city.kill();
    await city.start();
    await visit(watcher, watching);
    await expect.poll(async () => changedAround(finished, await still(), site)).toBeLessThan(0.1);
  });
  await watcher.close();
});
