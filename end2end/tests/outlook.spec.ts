// Lenses, weather, themes, and the links that carry them.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { more, seek, stats, test, visit } from "../city.js";
import { share } from "../pixels.js";

const THEMES = "toybox brutalist neon storybook solarpunk dune frost vaporwave noir ember blueprint".split(" ");

test.use({ viewport: { width: 400, height: 300 }, reducedMotion: "reduce", bypassCSP: true, limits: "off" });

/** Without a GPU, frames that nobody looks at would take nearly all of these tests' time. */
async function drawOnlyWhenAsked(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    for (const name of ["drawArrays", "drawElementsInstanced", "clear", "blitFramebuffer"] as const) {
      const draw = Reflect.get(gl, name) as (...parameters: unknown[]) => void;
      gl[name] = function (this: WebGL2RenderingContext, ...parameters: unknown[]) {
        if ("asked" in document.body.dataset) draw.apply(this, parameters);
      };
    }
  });
}

test.beforeEach(({ page }) => drawOnlyWhenAsked(page));

/** The canvas alone, drawn afresh at a time. */
async function frame(page: Page, t: number): Promise<PNG> {
  const url = await page.evaluate((t) => {
    // A picked hour takes a frame to arrive.
    window.__app?.seek(t);
    document.body.dataset.asked = "";
    window.__app?.seek(t);
    delete document.body.dataset.asked;
    return document.querySelector<HTMLCanvasElement>(".viewport canvas")?.toDataURL() ?? "";
  }, t);
  return PNG.sync.read(Buffer.from(url.slice(url.indexOf(",")), "base64"));
}

/** The mean difference of two pictures' channels, out of 255. */
function apart(one: PNG, other: PNG): number {
  return one.data.reduce((sum, value, at) => sum + Math.abs(value - other.data.readUInt8(at)), 0) / (one.data.length * 0.75);
}

async function pick(page: Page, picker: string, name: string): Promise<void> {
  await page.getByRole("group", { name: picker }).getByRole("radio", { name }).check();
}

/** The share of a picture that has the colour of each band in the key, in sun or in shade. */
async function bands(page: Page, png: PNG): Promise<number[]> {
  const paints = await page.locator(".legend li").evaluateAll((all) => all.map((it) => it.style.getPropertyValue("--paint")));
  return paints.map((paint) => {
    const wanted = [...Buffer.from(paint.slice(1), "hex")];
    const isNear = (seen: number[], light: number) => seen.every((it, i) => Math.abs(it - light * (wanted[i] ?? 0)) < 16);
    return share(png, (...seen) => [0.98, 0.88, 0.75].some((light) => isNear(seen, light)));
  });
}

test("a lens colours the city as its key says, by day and by night, and builds nothing", async ({ city, page }) => {
  await city.grow(120);
  const errors = await visit(page, `${city.url}/?hour=12&weather=fog&theme=noir&cam=40,0,0,340,60,520&quality=low`);
  const t = await city.next(12, 60);
  await seek(page, t);
  await more(page, "View");
  for (const lens of ["Family", "Age", "Height", "Jobs and homes"]) {
    await pick(page, "Lens", lens);
    for (const hour of ["noon", "night"]) {
      await pick(page, "Hour", hour);
      const shares = await bands(page, await frame(page, t));
      expect((await stats(page))?.pending_chunks).toBe(0);
      expect(shares.filter((it) => it > 0.001).length, `${lens} at ${hour}`).toBeGreaterThanOrEqual(4);
    }
  }
  expect((await new AxeBuilder({ page }).include(".pickers").analyze()).violations).toEqual([]);
  await pick(page, "Lens", "Age");
  await page.locator(".menu > summary").click();
  const counts = await page.locator(".legend b").allTextContents();
  expect(counts.reduce((sum, it) => sum + Number(it), 0)).toBeGreaterThanOrEqual(120);
  await page.getByRole("button", { name: "Put the lens away" }).click();
  await expect.poll(() => stats(page)).toMatchObject({ lens: null, theme: "noir", weather: "fog" });
  expect(errors).toEqual([]);
});

test("the lens of my buildings has all of mine, and nobody else's", async ({ city, page }) => {
  const petition = () => page.request.post(`${city.url}/api/petition`, { form: { text: "a cafe" } });
  const queue = async () => (await city.json<{ queue: object }>("/api/state")).queue;
  await city.petition("a stadium");
  // More than a page of the ledger.
  for (let count = 0; count < 23; count++) {
    expect((await petition()).status()).toBe(200);
    await expect.poll(queue, { intervals: [20] }).toMatchObject({ length: 0, current: null });
  }
  const cafe = (await city.events()).find((it) => it.petition_id === "p_000002" && it.args.kind === "cafe");
  const url = `${city.url}/?lens=mine&hour=12&quality=low&at=${cafe?.id ?? ""}`;
  await visit(page, url);
  await expect(page.locator(".legend li")).toHaveText("yours 23");
  const t = await city.next(12, 60);
  await seek(page, t);
  expect((await bands(page, await frame(page, t)))[0]).toBeGreaterThan(0.005);

  await page.context().clearCookies();
  await visit(page, url);
  await expect(page.locator(".legend li")).toHaveText("yours 0");
  expect(await bands(page, await frame(page, t))).toEqual([0]);
});

test("each weather shows, and the live one is the same for everyone", async ({ city, page, browser }) => {
  const errors = await visit(page, `${city.url}/?hour=12&quality=low`);
  // Clouds are back in the same places every 1200 seconds.
  const t = 1200 * Math.ceil((await city.next(12, 60)) / 1200);
  await seek(page, t);
  await more(page, "View");
  const under = async (weather: string) => (await pick(page, "Weather", weather), frame(page, t));
  const [clear, cloud, rain, fog, snow] = [await under("clear"), await under("cloud"), await under("rain"), await under("fog"), await under("snow")];
  const lightness = (png: PNG) => apart(png, new PNG({ width: png.width, height: png.height, fill: true }));
  const vivid = (png: PNG) => share(png, (...rgb) => Math.max(...rgb) - Math.min(...rgb) > 60);
  const white = (png: PNG) => share(png, (...rgb) => Math.min(...rgb) > 160);
  expect(lightness(cloud)).toBeLessThan(lightness(clear) - 4);
  expect(lightness(rain)).toBeLessThan(lightness(cloud) - 4);
  expect(vivid(fog)).toBeLessThan(vivid(clear) / 2);
  expect(white(snow)).toBeGreaterThan(white(clear) + 0.25);

  await pick(page, "Weather", "live");
  const other = await browser.newPage({ viewport: { width: 160, height: 120 } });
  await drawOnlyWhenAsked(other);
  await visit(other, `${city.url}/?quality=low`);
  const forecast = (viewer: Page) =>
    viewer.evaluate((t) => {
      return Array.from({ length: 90 }, (_, spell) => {
        window.__app?.seek(t + 1200 + 170 * spell);
        const { weather, rain } = window.__app?.stats() ?? {};
        return { weather, isRaining: Number(rain) > 0 };
      });
    }, t);
  const ours = await forecast(page);
  expect(await forecast(other)).toEqual(ours);
  expect(ours).toContainEqual({ weather: "rain", isRaining: true });
  expect(ours).toContainEqual({ weather: "clear", isRaining: false });
  await other.close();
  expect(errors).toEqual([]);
});

test("no two themes look alike, and only one that was picked is remembered", async ({ city, page }) => {
  const errors = await visit(page, `${city.url}/?quality=low`);
  const t = await city.next(12, 60);
  await seek(page, t);
  await more(page, "View");
  for (const hour of ["noon", "night"]) {
    await pick(page, "Hour", hour);
    const seen = new Map<string, PNG>();
    for (const theme of THEMES) {
      await pick(page, "Theme", theme);
      const png = await frame(page, t);
      for (const [name, other] of seen) expect(apart(png, other), `${theme} and ${name} at ${hour}`).toBeGreaterThan(6);
      seen.set(theme, png);
    }
  }
  await visit(page, `${city.url}/?quality=low&theme=dune`);
  expect((await stats(page))?.theme).toBe("dune");
  await visit(page, `${city.url}/?quality=low`);
  expect((await stats(page))?.theme).toBe("blueprint");
  expect(errors).toEqual([]);
});

test("a shared view reopens as it was, and a malformed value is ignored", async ({ city, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await visit(page, `${city.url}/?cam=1,2,NaN,4,5,6&hour=25&weather=hail&lens=%3Cb%3E&theme=%20NeOn&at=E_000007&quality=low`);
  expect(await stats(page)).toMatchObject({ weather: "clear", lens: null, theme: "neon" });
  const name = await page.locator(".card h2").innerText();
  const { eye } = (await stats(page)) ?? {};
  await page.locator(".viewport canvas").press("q", { delay: 400 });
  await expect.poll(async () => (await stats(page))?.eye).not.toEqual(eye);
  await more(page, "View");
  await pick(page, "Weather", "snow");
  await pick(page, "Hour", "dusk");
  const t = await city.next(12, 60);
  await page.evaluate(() => window.__app?.tick(5));
  await seek(page, t);
  const before = await frame(page, t);
  await page.getByRole("button", { name: "Share this view" }).click();
  await expect(page.getByText("Link copied")).toBeAttached();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => localStorage.setItem("theme", "dune"));
  const errors = await visit(page, `${link}&quality=low`);
  expect(await stats(page)).toMatchObject({ now: t, hour: 19, weather: "snow", theme: "neon" });
  await expect(page.locator(".card h2")).toHaveText(name);
  expect(apart(before, await frame(page, t))).toBeLessThan(1);
  expect(errors).toEqual([]);
});
