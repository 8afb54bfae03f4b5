// A permalink: its live picture, its share button, and what the person who is sent it gets.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { PNG } from "pngjs";
import { type City, errorsOf, test } from "../city.js";
import { changedAround, share } from "../pixels.js";

declare global {
  interface Window {
    draws: number;
    stoppedAt: number;
    offered: ShareData[];
  }
}

test.use({ viewport: { width: 480, height: 600 }, permissions: ["clipboard-read", "clipboard-write"] });

const watch = (page: Page) => page.getByRole("button", { name: "Watch it being built" });
const shareButton = (page: Page) => page.getByRole("button", { name: "Share" });
const clipboard = (page: Page) => page.evaluate(() => navigator.clipboard.readText());

/** Waits for a petition to be granted, and returns its permalink. */
async function granted(city: City, id: string): Promise<string> {
  await expect.poll(async () => (await fetch(`${city.url}/api/petitions/${id}`)).status).toBe(200);
  return `${city.url}/ledger/${id}`;
}

async function showcase(page: Page): Promise<PNG> {
  return PNG.sync.read(await page.locator(".showcase").screenshot({ animations: "disabled", style: ".showcase .placard { opacity: 0 }" }));
}

/** The share of the middle of the showcase that differs from an earlier picture of it. */
async function changedSince(before: PNG, page: Page): Promise<number> {
  return changedAround(before, await showcase(page), { x: before.width >> 1, y: before.height >> 1 });
}

/** Stops the page's clock, on which its frames run, and returns a way to draw so many seconds of them. */
async function stopTheClock(page: Page): Promise<(seconds: number) => Promise<void>> {
  await page.addInitScript(() => {
    window.stoppedAt = Date.now();
    Date.now = () => window.stoppedAt;
  });
  return (seconds) =>
    page.evaluate(async (seconds) => {
      for (let half = 0; half < 2 * seconds; half++) {
        window.stoppedAt += 500;
        await new Promise((drawn) => requestAnimationFrame(drawn));
      }
    }, seconds);
}

test.describe("the showcase", () => {
  // The camera and the city hold still, so that only a replay or a drag can change the picture.
  test.use({ reducedMotion: "reduce", bypassCSP: true });

  test("shows the building, replays its construction, and turns when it is dragged", async ({ city, page }) => {
    const [errors, requests] = [errorsOf(page), [] as string[]];
    page.on("request", (request) => requests.push(request.url()));
    const run = await stopTheClock(page);
    await page.goto(await granted(city, await city.petition("a pink hotel called The Flamingo")));
    await expect(watch(page)).toBeVisible();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    const finished = await showcase(page);
    expect(share(finished, (r, g, b) => r + g + b > 380)).toBeGreaterThan(0.4);

    await watch(page).click();
    await expect(page.locator(".showcase").getByRole("status")).toHaveText("Replay");
    await expect.poll(() => changedSince(finished, page)).toBeGreaterThan(0.4);
    await expect.poll(async () => (await run(2), page.locator(".showcase .replay").count())).toBe(0);
    await expect.poll(() => changedSince(finished, page)).toBeLessThan(0.02);

    await page.locator(".showcase canvas").hover();
    await page.mouse.down();
    await page.mouse.move(20, 200, { steps: 3 });
    await page.mouse.up();
    await run(1);
    expect(await changedSince(finished, page)).toBeGreaterThan(0.2);
    expect(requests.filter((url) => url.includes("/api/stream"))).toEqual([]);
    expect(errors).toEqual([]);
  });

  test("replays a fix from its jam", async ({ city, page }) => {
    await granted(city, await city.petition("three houses"));
    const call = () => fetch(`${city.url}/api/fix`, { method: "POST" });
    await expect.poll(async () => (await call()).status).toBe(200);
    await stopTheClock(page);
    await page.goto(await granted(city, "p_000002"));
    await expect(watch(page)).toBeVisible();
    const red = async () => share(await showcase(page), (r, g, b) => r > 170 && r > 2 * g && r > 2 * b);
    const relieved = await red();
    await watch(page).click();
    await expect.poll(red).toBeGreaterThan(relieved + 0.002);
  });

  test("lets the page scroll, and stops drawing once it has gone by", async ({ city, page }) => {
    await page.setViewportSize({ width: 360, height: 300 });
    await page.addInitScript(() => {
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawElementsInstanced = () => void window.draws++;
    });
    await page.goto(await granted(city, await city.petition("a cafe")));
    const canvas = page.locator(".showcase canvas");
    await canvas.scrollIntoViewIfNeeded();
    await canvas.hover();
    await expect(canvas).toHaveCSS("touch-action", /pan-y/);
    await page.mouse.wheel(0, 5000);
    await expect(canvas).not.toBeInViewport();
    const drawnInTwoFrames = () =>
      page.evaluate(async () => {
        window.draws = 0;
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
        return window.draws;
      });
    expect(await drawnInTwoFrames()).toBe(0);
    await canvas.scrollIntoViewIfNeeded();
    expect(await drawnInTwoFrames()).toBeGreaterThan(0);
  });
});

test.describe("without WebGL2", () => {
  test.beforeEach(({ page }) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)));

  test("the poster stays, and a copied link opens elsewhere with its card", async ({ city, page, browser }) => {
    const errors = errorsOf(page);
    const permalink = await granted(city, await city.petition("a bakery called Crumbs"));
    await page.goto(`${permalink}?from=somewhere`);
    await shareButton(page).click();
    await expect(page.locator("[aria-live]").getByText("Link copied")).toBeVisible();
    await expect(page.locator(".stage img").first()).toBeVisible();
    await expect(watch(page)).toBeHidden();
    expect(await clipboard(page)).toBe(permalink);
    expect(errors).toEqual([]);

    const friend = await browser.newPage({ javaScriptEnabled: false });
    await friend.goto(await clipboard(page));
    await expect(friend.getByRole("heading", { level: 1 })).toHaveText("Crumbs");
    await expect(shareButton(friend)).toBeHidden();
    const card = await fetch((await friend.locator('meta[property="og:image"]').getAttribute("content")) ?? "");
    expect(card.headers.get("content-type")).toBe("image/png");
    expect(PNG.sync.read(Buffer.from(await card.arrayBuffer()))).toMatchObject({ width: 1200, height: 630 });
    await friend.close();
  });

  test("a share sheet is offered the link; cancelling it is no error, and a broken one copies", async ({ city, page }) => {
    const errors = errorsOf(page);
    await page.addInitScript(() => {
      window.offered = [];
      navigator.share = (link = {}) => {
        const fault = [undefined, "AbortError", "NotAllowedError"][window.offered.push(link) - 1];
        return fault ? Promise.reject(new DOMException("", fault)) : Promise.resolve();
      };
    });
    const url = await granted(city, await city.petition("a bakery called Crumbs"));
    await page.goto(url);
    await page.evaluate(() => navigator.clipboard.writeText("untouched"));
    await shareButton(page).click();
    await shareButton(page).click();
    const link = { url, title: expect.stringContaining("Crumbs") };
    expect(await page.evaluate(() => window.offered)).toEqual([link, link]);
    expect(await clipboard(page)).toBe("untouched");
    await expect(page.locator(".share .tip")).toHaveCount(0);
    await shareButton(page).click();
    await expect(page.getByText("Link copied")).toBeVisible();
    expect(errors).toEqual([]);
  });

  test("with no clipboard, as on plain http, it is still copied, or else shown", async ({ city, page }) => {
    const url = await granted(city, await city.petition("a bakery"));
    await page.goto(url);
    const real = await page.evaluateHandle(() => navigator.clipboard);
    await page.evaluate(() => Reflect.deleteProperty(Navigator.prototype, "clipboard"));
    await shareButton(page).click();
    await expect(page.getByText("Link copied")).toBeVisible();
    await expect(shareButton(page)).toBeFocused();
    expect(await real.evaluate((it) => it.readText())).toBe(url);

    await page.evaluate(() => void (document.execCommand = () => false));
    await shareButton(page).click();
    await expect(page.getByLabel("Copy this link")).toHaveValue(url);
    await expect(page.getByLabel("Copy this link")).toBeFocused();
  });
});
