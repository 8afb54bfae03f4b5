// The city's sound, rendered offline and measured.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { more, seek, test, visit } from "../city.js";
import { loadTape, measure, type Take, wind } from "../tape.js";

/** Where nearly all of each voice's power lies, in hertz. */
const BANDS = {
  Traffic: [40, 900],
  Horns: [250, 2000],
  Building: [50, 1200],
  Chimes: [330, 3000],
  Birds: [1400, 5500],
  Crickets: [2800, 5500],
  Rain: [250, 5000],
} satisfies Record<string, [number, number]>;
type Voice = keyof typeof BANDS;
const VOICES = Object.keys(BANDS) as Voice[];

test.use({ viewport: { width: 400, height: 300 }, reducedMotion: "reduce", bypassCSP: true, limits: "off" });

// Nobody looks at these frames.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const gl = WebGL2RenderingContext.prototype;
    gl.drawArrays = gl.drawElementsInstanced = gl.clear = gl.blitFramebuffer = () => undefined;
  }),
);

/** Sets these voices' sliders, and the others' to nothing. */
function mix(page: Page, voices: Voice[], volume = 100): Promise<void> {
  return page.locator(".mixer input").evaluateAll(
    (sliders: HTMLInputElement[], { voices, volume }) => {
      for (const slider of sliders) {
        slider.valueAsNumber = voices.some((it) => it === slider.parentElement?.textContent) ? volume : 0;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      }
    },
    { voices, volume },
  );
}

async function look(page: Page, hour: string, weather: string): Promise<void> {
  await page.keyboard.press("Escape");
  await page.locator(".view > summary").press("Enter");
  await page.getByRole("group", { name: "Hour" }).getByRole("radio", { name: hour }).press("Space");
  await page.getByRole("group", { name: "Weather" }).getByRole("radio", { name: weather }).press("Space");
  await page.keyboard.press("Escape");
  await page.locator(".sound > summary").press("Enter");
  await expect(page.locator(".mixer")).toBeVisible();
}

test("each voice is heard when it is due, in its own band and at its own volume", async ({ city, page }) => {
  await loadTape(page);
  const errors = await visit(page, `${city.url}/?quality=low&hour=6&weather=clear&cam=40,0,0,0,50,120`);
  await seek(page, await city.next(3, 60));
  await more(page, "Sound");
  await page.getByRole("button", { name: "Turn sound on" }).press("Enter");

  const heard: [Voice, Take][] = [];
  const silences: [string, Take][] = [];
  /** What was sounding gets two seconds to die away. */
  const take = async (voices: Voice[], seconds: number, volume = 100, cause?: () => Promise<unknown>): Promise<Take> => {
    await mix(page, voices, volume);
    const start = await wind(page, 2);
    await cause?.();
    return [start, await wind(page, seconds)];
  };
  const but = (...voices: Voice[]) => VOICES.filter((it) => !voices.includes(it));

  heard.push(["Birds", await take(["Birds"], 5)]);
  silences.push(["all but birds, at dawn on empty roads", await take(but("Birds"), 3)]);
  await look(page, "night", "clear");
  heard.push(["Crickets", await take(["Crickets"], 4)]);
  silences.push(["all but crickets, at night", await take(but("Crickets"), 3)]);
  await look(page, "dawn", "rain");
  const [loud, soft] = [await take(["Rain"], 3), await take(["Rain"], 3, 50)];
  heard.push(["Rain", loud]);
  silences.push(["all but rain, in rain", await take(but("Rain"), 2)]);
  await seek(page, await city.next(8.5, 60));
  heard.push(["Traffic", await take(["Traffic"], 2)]);
  silences.push(["all but traffic and rain, in a rush", await take(but("Traffic", "Rain"), 2)]);

  await seek(page);
  const grant = (text: string) => async () => {
    const id = await city.petition(text);
    await expect(page.locator(".headline")).toContainText(`No. ${Number(id.slice(2))} `);
  };
  heard.push(["Horns", await take(["Horns"], 3, 100, grant("three houses"))]);
  heard.push(["Chimes", await take(["Chimes"], 2, 100, grant("a cafe near Old Bridge"))]);
  heard.push(["Building", await take(["Building"], 9)]);
  await take(VOICES, 3, 100, grant("three towers"));

  const hide = (value: boolean) => page.evaluate((value) => void Object.defineProperty(document, "hidden", { value, configurable: true }), value);
  const isRunning = () => page.evaluate(() => window.tape?.isRunning);
  await hide(true);
  await expect.poll(isRunning).toBe(false);
  await hide(false);
  await expect.poll(isRunning).toBe(true);
  await page.getByRole("button", { name: "Turn sound off" }).press("Enter");
  await expect.poll(isRunning).toBe(false);
  const end = await wind(page, 0);
  silences.push(["everything, once it is off", [end + 1.5, end + 3]]);

  for (const [voice, take] of heard) {
    const { peak, decibels, inBand } = await measure(page, take, BANDS[voice]);
    console.log(`${voice}: ${decibels.toFixed(1)} dB, peak ${peak.toFixed(3)}, ${(100 * inBand).toFixed(0)}% in its band`);
    expect.soft(decibels, voice).toBeGreaterThan(-62);
    expect.soft(inBand, voice).toBeGreaterThan(0.85);
  }
  for (const [what, take] of silences) expect.soft((await measure(page, take)).decibels, what).toBeLessThan(-80);
  // Half way along a slider is 12 dB down, give or take a gust.
  const drop = (await measure(page, loud)).decibels - (await measure(page, soft)).decibels;
  expect(Math.abs(drop - 12)).toBeLessThan(3);
  const { peak } = await measure(page, [0, end]);
  console.log(`the peak of ${end} seconds is ${peak.toFixed(3)}`);
  expect(peak).toBeLessThan(0.8);
  expect(errors).toEqual([]);
});

test("sound is off until it is asked for, and only its volumes are remembered", async ({ city, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.body.dataset.audio = "";
      }
    };
  });
  for (const volume of ["85", "20"]) {
    const errors = await visit(page, `${city.url}/?quality=low`);
    await more(page, "Sound");
    await expect(page.getByRole("slider", { name: "Birds" })).toHaveValue(volume);
    await expect(page.getByRole("slider", { name: "Rain" })).toHaveValue("85");
    await page.getByRole("slider", { name: "Birds" }).fill("20");
    await expect(page.locator("[data-audio]")).toHaveCount(0);
    await page.getByRole("button", { name: "Turn sound on" }).press("Enter");
    await expect(page.locator("[data-audio]")).toHaveCount(1);
    expect(errors).toEqual([]);
  }
  expect((await new AxeBuilder({ page }).include(".tools").analyze()).violations).toEqual([]);
});
