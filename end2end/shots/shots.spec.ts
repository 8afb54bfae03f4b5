// Pictures to look at, not tests: `make shots` writes them to target/shots.

import { fileURLToPath } from "node:url";
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect } from "@playwright/test";
import { type City, settle, stats, test, visit } from "../city.js";

const LAPTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 844 };
/** The camera puts a building a little above the middle of the view; a tile is cut from there. */
const VIEW = { width: 480, height: 440 };
const TILE = { x: 50, y: 10, width: 380, height: 380 };
/** Seconds after which anything is built. */
const LATER = 120;

test.describe.configure({ timeout: 1_800_000 });
test.use({ limits: "off" });

function file(name: string): string {
  return fileURLToPath(new URL(`../../target/shots/${name}.png`, import.meta.url));
}

/** Every kind, as the generated charter lists them. */
function kinds(): string[] {
  const charter = readFileSync(new URL("../../docs/charter.md", import.meta.url), "utf8");
  return [...charter.matchAll(/^\| `([a-z_]+)` \|/gm)].map((row) => row[1] ?? "");
}

/** Petitions for one building, and returns its event. */
async function build(city: City, text: string): Promise<{ id: string; t: number }> {
  const id = await city.petition(text);
  const trace = () => city.json<{ buildings?: { event: string }[]; finished: number }>(`/api/petitions/${id}`);
  await expect.poll(async () => (await trace()).buildings?.length).toBeGreaterThan(0);
  const { buildings, finished } = await trace();
  return { id: buildings?.[0]?.event ?? "", t: finished };
}

async function show(page: Page, id: string, t: number): Promise<void> {
  await page.evaluate(([id, t]) => (window.__app?.seek(t), window.__app?.look(id)), [id, t] as const);
  // Until a frame has been drawn, the figures are those of the last view.
  const frames = async () => (await stats(page))?.frames ?? 0;
  const before = await frames();
  await expect.poll(frames).toBeGreaterThan(before);
  await settle(page);
}

test("a contact sheet of all kinds", async ({ city, page }) => {
  const built = [];
  for (const kind of kinds()) built.push({ kind, ...(await build(city, `a ${kind.replaceAll("_", " ")}`)) });
  await page.setViewportSize(VIEW);
  await visit(page, `${city.url}/?hour=13&quality=high`);
  await page.locator(".city > :first-child, .labels").evaluateAll((all) => all.forEach((it) => it.setAttribute("hidden", "")));
  let tiles = "";
  for (const { kind, id } of built) {
    await show(page, id, Date.now() / 1000 + LATER);
    const png = (await page.screenshot({ clip: TILE })).toString("base64");
    tiles += `<figure style="margin:2px"><img src="data:image/png;base64,${png}"><figcaption>${kind}</figcaption></figure>`;
  }
  await page.goto("about:blank");
  await page.setViewportSize({ width: 10 * (TILE.width + 4), height: TILE.height });
  await page.setContent(`<body style="display:flex;flex-wrap:wrap;margin:0;font:16px sans-serif">${tiles}`);
  await page.screenshot({ path: file("kinds"), fullPage: true });
});

for (const [name, buildings] of [["genesis", 12], ["400", 400], ["10000", 10_000]] as const) {
  test(`views of ${name}`, async ({ city, page }) => {
    await city.grow(buildings);
    for (const [view, query, size] of [
      ["noon", "hour=12&quality=high", LAPTOP],
      ["day", "hour=15.5&quality=high", LAPTOP],
      ["dusk", "hour=19.3&quality=high", LAPTOP],
      ["night", "hour=23&quality=high", LAPTOP],
      ["street", "hour=17&quality=high&mode=walk", LAPTOP],
      ["phone", "hour=17&quality=low", PHONE],
    ] as const) {
      await page.setViewportSize(size);
      await visit(page, `${city.url}/?${query}`);
      await page.screenshot({ path: file(`${name}-${view}`) });
    }
    const hotel = await build(city, "a pink 9-storey hotel called The Flamingo near the park");
    await page.setViewportSize(LAPTOP);
    await visit(page, `${city.url}/?hour=10&quality=high`);
    await show(page, hotel.id, hotel.t + 26);
    await page.screenshot({ path: file(`${name}-construction`) });
    await show(page, hotel.id, hotel.t + 41);
    await page.screenshot({ path: file(`${name}-lighting-up`) });
  });
}
