// The placards, cards and modes round the picture, and what happens when the picture fails.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { ask, more, stats, test, visit } from "../city.js";
import { picture, share } from "../pixels.js";

const isGrass = (r: number, g: number, b: number): boolean => g > r + 15 && g > b + 30;

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

test.describe("accessibility", () => {
  // axe is injected as an inline script.
  test.use({ bypassCSP: true, reducedMotion: "reduce" });

  test("axe finds nothing, and everything works by keyboard", async ({ city, page }) => {
    await visit(page, `${city.url}/?quality=low`);
    await expectAccessible(page);
    await page.keyboard.press("Tab");
    await page.keyboard.type("a ramen shop called Slurp near the park\n");
    await expect(page.getByRole("status")).toContainText("Slurp is going up");
    await expect(page.locator(".label")).toContainText("Slurp");

    await page.locator("canvas").press("Enter");
    await expect(page.locator(".card")).toContainText("a ramen shop called Slurp near the park");
    await page.getByText("Why it looks like this").press("Enter");
    await expect(page.locator(".card .vibe")).toHaveText("rising steam and amber neon");
    await expect(page.locator(".card li").first()).toContainText("R-");
    await page.locator(".menu > summary").press("Enter");
    await expect(page.locator(".mine summary")).toBeVisible();
    await expectAccessible(page);
    await page.locator(".drawer summary").press("Enter");
    await expect(page.locator(".raw")).toContainText("Slurp");
    await expectAccessible(page);

    await page.keyboard.press("Escape");
    await expect(page.locator(".raw")).toBeHidden();
    await expect(page.locator(".drawer summary")).toBeFocused();
    await page.keyboard.press("Escape");
    await expect(page.locator(".choices")).toBeHidden();
    await expect(page.locator(".menu > summary")).toBeFocused();
    await page.getByRole("button", { name: "Close the card" }).press("Enter");
    await expect(page.locator(".card")).toHaveCount(0);
    await expect(page.locator("canvas")).toBeFocused();
    for (const path of ["/ledger", "/ledger/p_000001", "/ledger/p_000009"]) {
      await page.goto(city.url + path);
      await expectAccessible(page);
    }
  });
});

test("the placards cover under 15% of a laptop or a phone, and stay on it", async ({ city, page }) => {
  await visit(page, `${city.url}/?quality=low`);
  for (const size of [{ width: 1280, height: 720 }, { width: 390, height: 844 }]) {
    await page.setViewportSize(size);
    // As a window of that width opens: with the minimap, and without.
    await page.keyboard.press("m");
    await expect(page.locator(".minimap")).toHaveCount(Number(size.width > 1100));
    let covered = 0;
    for (const placard of await page.locator(".masthead, .tools, .petition-form, .ticker, .minimap").all()) {
      await expect(placard).toBeInViewport({ ratio: 1 });
      const box = await placard.boundingBox();
      covered += (box?.width ?? Infinity) * (box?.height ?? Infinity);
    }
    expect(covered / (size.width * size.height)).toBeLessThan(0.15);
  }
});

test("a label slides out from under the tool bar", async ({ city, page }) => {
  await visit(page, `${city.url}/?at=e_000007&quality=low`);
  const [label, tools] = [page.locator(".label"), page.locator(".tools")];
  const { x = 0, y = 0 } = (await label.boundingBox()) ?? {};
  await tools.evaluate((bar, inset) => (bar.style.inset = inset), `${y - 20}px auto auto ${x}px`);
  const { height = 0 } = (await tools.boundingBox()) ?? {};
  await expect.poll(async () => (await label.boundingBox())?.y).toBeGreaterThan(y - 20 + height);
});

test("a panel is fetched when it is first wanted, and again if that fails", async ({ city, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await page.route("**/pkg/split_panels*", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await visit(page, `${city.url}/?quality=low`);
  await page.getByRole("textbox").pressSequentially("m/?");
  await expect(page.getByRole("textbox")).toHaveValue("m/?");
  await page.locator("canvas").press("?");
  await expect(page.getByRole("status")).toContainText("could not be fetched");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keys" })).toContainText("Find a place");
  await page.keyboard.press("Escape");
  await expect(page.locator("canvas")).toBeFocused();
});

test("a visit opens in golden light with a flight and a replay, and any input lands it", async ({ city, page }) => {
  await city.grow(30);
  await page.setViewportSize({ width: 640, height: 400 });
  await page.goto(city.url);
  await expect.poll(() => stats(page)).toMatchObject({ flying: true });
  expect((await stats(page))?.hour).toBeCloseTo(17.6);
  await expect(page.getByRole("status")).toContainText("A replay");
  await page.mouse.move(320, 200);
  await page.mouse.wheel(0, 10);
  await page.evaluate(() => window.__app?.tick(0.1));
  expect(await stats(page)).toMatchObject({ flying: false });
});

test("seek shows the city as it was, and two browsers draw the same moment alike", async ({ city, page, browser }) => {
  const url = `${city.url}/?at=e_000007&quality=low`;
  await visit(page, url);
  const genesis = (await city.events()).length;
  await ask(page, "a tower near city hall");
  await expect(page.getByRole("status")).toContainText("is going up");
  const { t } = (await city.events()).at(-1) ?? { t: 0 };

  await page.evaluate((t) => window.__app?.seek(t), t - 1);
  expect(await stats(page)).toMatchObject({ version: genesis, now: t - 1 });

  const lateJoiner = await browser.newPage();
  await visit(lateJoiner, url);
  const pictures = [];
  for (const viewer of [page, lateJoiner]) {
    await viewer.evaluate((t) => (window.__app?.seek(t), window.__app?.tick(5), window.__app?.look("e_000007")), t + 15);
    await expect.poll(() => stats(viewer)).toMatchObject({ now: t + 20, pending_chunks: 0, flying: false });
    pictures.push(await picture(viewer));
  }
  const [one, other] = pictures as [PNG, PNG];
  const differing = one.data.filter((value, at) => Math.abs(value - (other.data[at] ?? 0)) > 24).length;
  expect(differing / one.data.length).toBeLessThan(0.005);
  await lateJoiner.close();
});

test("a visitor walks at eye height, and flies again", async ({ city, page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await visit(page, `${city.url}/?at=e_000007&quality=low`);
  const walk = page.getByRole("button", { name: "Walk" });
  await walk.click();
  await expect(walk).toHaveAttribute("aria-pressed", "true");
  await expect.poll(async () => (await stats(page))?.eye[1]).toBeLessThan(2.1);
  const [x = 0, , z = 0] = (await stats(page))?.eye ?? [];
  await page.keyboard.down("w");
  await expect
    .poll(async () => {
      const [nowX = 0, , nowZ = 0] = (await stats(page))?.eye ?? [];
      return Math.hypot(nowX - x, nowZ - z);
    })
    .toBeGreaterThan(2);
  await page.keyboard.up("w");
  await page.keyboard.press("f");
  await expect(walk).toHaveAttribute("aria-pressed", "false");
  await expect(page.getByRole("button", { name: "Explore" })).toHaveAttribute("aria-pressed", "true");
});

test("photo mode hides the placards and saves the picture", async ({ city, page }) => {
  await visit(page, `${city.url}/?hour=12&quality=low`);
  await more(page, "Photo");
  await expect(page.locator(".masthead")).toBeHidden();
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save photo" }).click();
  expect(share(PNG.sync.read(readFileSync(await (await download).path())), isGrass)).toBeGreaterThan(0.2);
  await page.keyboard.press("Escape");
  await expect(page.locator(".menu > summary")).toBeFocused();
});

test("the level of detail is the visitor's to choose, and is remembered", async ({ city, page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  await visit(page, `${city.url}/?at=e_000007`);
  const other = (await stats(page))?.quality === "low" ? "high" : "low";
  await more(page, "Detail");
  await expect.poll(() => stats(page)).toMatchObject({ quality: other });
  await visit(page, `${city.url}/?at=e_000007`);
  expect(await stats(page)).toMatchObject({ quality: other });
});

test("a lost WebGL context comes back", async ({ city, page }) => {
  await visit(page, `${city.url}/?hour=12&quality=low`);
  const fault = await page.evaluateHandle(() => document.querySelector("canvas")?.getContext("webgl2")?.getExtension("WEBGL_lose_context"));
  await fault.evaluate((it) => it?.loseContext());
  await expect(page.locator(".viewport .no-picture")).toContainText("paused the picture");
  await fault.evaluate((it) => it?.restoreContext());
  await expect.poll(async () => share(await picture(page), isGrass)).toBeGreaterThan(0.2);
});

test("without WebGL2 the page says so and still takes petitions", async ({ city, page }) => {
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(city.url);
  await expect(page.locator(".viewport .no-picture")).toContainText("no WebGL2");
  await expect(page.getByRole("button", { name: "Walk" })).toBeHidden();
  await ask(page, "a cafe called Crumbs");
  await expect(page.getByRole("status")).toContainText("Crumbs is going up");
  await page.locator(".headline a").click();
  await expect(page).toHaveURL(`${city.url}/ledger/p_000001`);
});
