// The time machine, and the visitor's own buildings.

import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { ask, type City, type CityEvent, DAY_SECONDS, more, settle, type Stats, stats, test, visit } from "../city.js";

test.use({ viewport: { width: 640, height: 400 } });

const figure = (page: Page, name: string) => page.locator(`.figures .${name} dd`);
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** The city's version at its founding, and after each petition. */
function stops(events: CityEvent[]): number[] {
  return events.flatMap((event, index) => (event.petition_id === events[index + 1]?.petition_id ? [] : [index + 1]));
}

function standing(events: CityEvent[]): string {
  const count = (tool: string) => events.filter((event) => event.tool === tool).length;
  return String(count("place_building") - count("demolish"));
}

async function expectLive(page: Page, city: City): Promise<void> {
  const events = await city.events();
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect.poll(() => stats(page)).toMatchObject({ version: events.length });
  await expect(figure(page, "buildings")).toHaveText(standing(events));
  expect(Math.abs(((await stats(page))?.now ?? 0) - Date.now() / 1000)).toBeLessThan(60);
}

test.describe("scrubbing", () => {
  // axe is injected as an inline script.
  test.use({ bypassCSP: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("the keys step through a city grown in one burst, and leaving brings the news", async ({ city, page }) => {
    await city.grow(60);
    const events = await city.events();
    const versions = stops(events);
    const errors = await visit(page, `${city.url}/?quality=low`);
    let loads = 0;
    page.on("load", () => loads++);
    await more(page, "History");
    await expect(page.getByRole("slider")).toBeFocused();

    for (const [key, stop] of [["ArrowLeft", versions.length - 2], ["Home", 0], ["ArrowRight", 1], ["ArrowRight", 2]] as const) {
      await page.keyboard.press(key);
      await expect.poll(() => stats(page)).toMatchObject({ version: versions[stop] });
      await expect(figure(page, "granted")).toHaveText(String(stop));
      await expect(figure(page, "buildings")).toHaveText(standing(events.slice(0, versions[stop])));
      await expect(figure(page, "clock")).toHaveText("17:30");
    }
    await settle(page);
    await expect(page.locator(".index .value")).toHaveText(String((await stats(page))?.traffic_index));
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    const then = await stats(page);
    await city.petition("a stadium");
    await expect(page.getByRole("slider")).toHaveAttribute("max", String(versions.length));
    expect(await stats(page)).toMatchObject({ version: then?.version, now: then?.now });
    await button(page, "Share this moment").click();
    await expect(page.getByText("Link copied")).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.keyboard.press("Escape");
    await expectLive(page, city);
    await expect(button(page, "Explore")).toBeFocused();
    expect(loads).toBe(0);
    // This timer runs after that of the notice, whose button has gone.
    await page.evaluate(() => new Promise((over) => setTimeout(over, 4000)));

    await visit(page, link);
    expect(await stats(page)).toMatchObject({ version: then?.version, now: then?.now });
    await expect(page.getByRole("slider")).toHaveValue("2");
    expect(errors).toEqual([]);
  });
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("a tap on the scrubber goes back, and a petition comes home", async ({ city, page }) => {
    await city.grow(40);
    await visit(page, `${city.url}/?quality=low`);
    await page.locator(".menu > summary").tap();
    await button(page, "History").tap();
    await expect(page.locator(".machine")).toBeInViewport({ ratio: 1 });
    await page.getByRole("slider").tap();
    await expect.poll(async () => (await stats(page))?.version).toBeLessThan((await city.events()).length);
    await ask(page, "a cafe called Crumbs");
    await expect(page.getByRole("status")).toContainText("Crumbs");
    await expectLive(page, city);
  });
});

test("a link opens at a moment, past or future, and a malformed one is ignored", async ({ city, page }) => {
  const genesis = await city.events();
  await city.petition("three houses");
  await expect.poll(async () => (await city.events()).length).toBeGreaterThan(genesis.length);
  const founded = genesis[0]?.t ?? 0;

  await visit(page, `${city.url}/?quality=low&t=${founded + 61}`);
  expect(await stats(page)).toMatchObject({ version: genesis.length, now: founded + 61 });
  await expect(page.locator(".clock")).toHaveText("day 106:00");
  await expect(figure(page, "buildings")).toHaveText("12");
  await expect(page.locator(".alert")).toHaveCount(0);
  await button(page, "Back to live").click();
  await expectLive(page, city);
  await expect(page.locator(".alert")).toContainText("Old Bridge is jammed");
  await expect(page).toHaveURL(`${city.url}/?quality=low`);

  await visit(page, `${city.url}/?quality=low&hour=18.5&t=${founded + 1000 * DAY_SECONDS + 1}`);
  await expect(page.locator(".clock")).toHaveText("day 1,00118:30");
  await page.getByRole("slider").press("End");
  await expect(page.locator(".when")).toContainText("Now");

  for (const t of ["yesterday", "NaN", "1e300", "-5&version=-1"]) {
    const errors = await visit(page, `${city.url}/?quality=low&t=${t}`);
    await expectLive(page, city);
    expect(errors).toEqual([]);
  }
});

test("a permalink leads to the day that its building opened", async ({ city, page }) => {
  await city.grow(40);
  const trace = await (await fetch(`${city.url}/api/petitions/p_000003`)).json() as { buildings: { event: string }[] };
  await page.goto(`${city.url}/ledger/p_000003`);
  await page.getByRole("link", { name: "The day it opened" }).click();
  await settle(page);
  expect(await stats(page)).toMatchObject({ version: Number(trace.buildings.at(-1)?.event.slice(2)) });
  await expect(figure(page, "granted")).toHaveText("3");
  await expect(figure(page, "clock")).toHaveText("17:30");
});

test("the timelapse grows the city through one day as the camera draws back", async ({ city, page }) => {
  await city.grow(300);
  const errors = await visit(page, `${city.url}/?quality=low`);
  await more(page, "History");
  await button(page, "Play the timelapse").click();
  await expect(button(page, "Pause")).toBeVisible();
  await button(page, "Pause").click();
  await expect(button(page, "Share this moment")).toBeVisible();
  await page.getByRole("slider").press("Home");

  // The page's next frame starts it, and none of its own comes between the ticks.
  const frames = await button(page, "Play the timelapse").evaluate(async (play: HTMLElement) => {
    play.click();
    await new Promise((started) => requestAnimationFrame(started));
    const frames: (Stats | undefined)[] = [];
    do {
      window.__app?.tick(1);
      frames.push(window.__app?.stats());
    } while (frames.length < 200 && Date.now() / 1000 - (frames.at(-1)?.now ?? 0) > 3600);
    return frames.slice(0, -1).filter((frame, index) => frame?.now !== frames[index + 1]?.now);
  });
  expect(frames.length).toBeGreaterThanOrEqual(18);
  expect(frames.length).toBeLessThanOrEqual(22);
  for (const key of ["version", "hour", "distance"] as const) {
    const values = frames.map((frame) => frame?.[key] ?? NaN);
    expect(values).toEqual(values.toSorted((a, b) => a - b));
    expect(values.at(-1)).toBeGreaterThan(1.9 * (values[0] ?? NaN));
  }
  await expect(page.locator(".when")).toContainText("Now");
  expect(await stats(page)).toMatchObject({ version: (await city.events()).length });
  expect(errors).toEqual([]);
});

test("a saved video plays, and shows the city changing", async ({ city, page }) => {
  await page.setViewportSize({ width: 481, height: 361 });
  await city.petition("three towers");
  await visit(page, `${city.url}/?quality=low`);
  await more(page, "History");
  const saving = page.waitForEvent("download");
  await button(page, "Save video").click();
  const download = await saving;
  expect(download.suggestedFilename()).toMatch(/^nemocity-timelapse\.(mp4|webm)$/);

  await page.goto("about:blank");
  const film = await page.evaluate(async (base64) => {
    const video = Object.assign(document.createElement("video"), { muted: true });
    video.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(48, 36).getContext("2d");
    const look = () => (pen?.drawImage(video, 0, 0, 48, 36), [...(pen?.getImageData(0, 0, 48, 36).data ?? [])]);
    await new Promise((shown) => video.requestVideoFrameCallback(shown));
    const first = look();
    await Promise.all([video.play(), new Promise((ended) => (video.onended = ended))]);
    const last = look();
    const green = last.filter((value, at) => at % 4 === 1 && value > (last[at + 1] ?? 0) + 30).length / (48 * 36);
    const changed = last.filter((value, at) => Math.abs(value - (first[at] ?? 0)) > 24).length / last.length;
    return { size: [video.videoWidth, video.videoHeight], frames: video.getVideoPlaybackQuality().totalVideoFrames, green, changed };
  }, readFileSync(await download.path(), "base64"));
  expect(film.size).toEqual([480, 360]);
  expect(film.frames).toBeGreaterThan(5);
  expect(film.green).toBeGreaterThan(0.2);
  expect(film.changed).toBeGreaterThan(0.05);
});

test("a browser that cannot record says so", async ({ city, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "MediaRecorder"));
  const errors = await visit(page, `${city.url}/?quality=low`);
  await more(page, "History");
  await button(page, "Save video").click();
  await expect(page.locator(".machine")).toContainText("cannot record");
  expect(errors).toEqual([]);
});

test.describe("my buildings", () => {
  test.use({ limits: "off", bypassCSP: true, reducedMotion: "reduce", viewport: { width: 960, height: 500 } });

  test("are listed as they are granted, in pages, and each can be flown to", async ({ city, page }) => {
    await city.petition("a cafe called Elsewhere");
    await visit(page, `${city.url}/?quality=low`);
    const list = page.getByRole("region", { name: "My buildings" });
    await more(page, "Mine");
    await expect(list).toContainText("Nothing yet");
    await ask(page, 'a lighthouse called "<b>Beacon</b>"');
    await expect(list.locator("strong")).toHaveText(["<b>Beacon</b>"]);
    await expect(list.getByRole("link", { name: "Permalink of" })).toHaveAttribute("href", "/ledger/p_000002");
    await expect(list.getByRole("link", { name: "in the ledger" })).toHaveAttribute("href", "/ledger?mine=1");
    await expect.poll(() => list.locator("img").evaluate((it: HTMLImageElement) => it.naturalWidth)).toBeGreaterThan(0);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

    for (let n = 0; n < 20; n++) await page.request.post(`${city.url}/api/petition`, { form: { text: "a farm" } });
    await expect(figure(page, "granted")).toHaveText("22");
    await visit(page, `${city.url}/?quality=low`);
    await page.route(/mine=1/, (route) => route.fulfill({ status: 502 }), { times: 1 });
    await more(page, "Mine");
    await button(page, "Try again").click();
    await expect(list.locator("li")).toHaveCount(20);
    await button(page, "Show older ones").click();
    await expect(list.locator("li")).toHaveCount(21);

    await list.getByText("Beacon").click();
    const { cx = 0, cz = 0 } = (await city.events()).find((event) => event.args.kind === "lighthouse")?.args ?? {};
    await expect
      .poll(async () => {
        const [x = Infinity, , z = 0] = (await stats(page))?.target ?? [];
        return Math.hypot(x - 10 * cx, z - 10 * cz);
      })
      .toBeLessThan(40);
  });
});
