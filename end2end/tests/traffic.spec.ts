// Rush hour jams the bridge, and the City Engineer fixes it.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { ask, type Car, DAY_SECONDS, more, seek, settle, stats, test, visit } from "../city.js";
import { middle, picture, share } from "../pixels.js";

interface State {
  traffic: { index: number; worst: { name: string; ratio: number } };
}

interface Fix {
  name: string;
  cells: [number, number][];
  metrics_predicted: { traffic_index: number; ratio: number };
}

const isJamRed = (r: number, g: number, b: number): boolean => r > 150 && r > 1.9 * g && r > 1.9 * b;
const isHeatYellow = (r: number, g: number, b: number): boolean => r > 215 && g > 185 && b < 120;

async function carsAt(page: Page, t: number): Promise<Car[]> {
  await seek(page, t);
  return page.evaluate(() => window.__app?.cars() ?? []);
}

/** The cars in one row of cells, between the first streets on each side of the river. */
function crossing(cars: Car[], row: number): Car[] {
  return cars.filter(({ x, z }) => Math.floor(z / 10) === row && x > 30 && x < 130);
}

test.use({ viewport: { width: 800, height: 500 }, reducedMotion: "reduce", bypassCSP: true });

test("the bridge jams, and the City Engineer builds another", async ({ city, page, browser }) => {
  test.slow();
  const url = `${city.url}/?hour=12&quality=low`;
  const traffic = async () => (await city.json<State>("/api/state")).traffic;
  const errors = await visit(page, url);
  await expect(page.locator(".index .value")).toHaveText(String((await traffic()).index));
  await expect(page.locator(".alert")).toHaveCount(0);

  await ask(page, "three houses");
  await expect(page.locator(".alert")).toContainText("Old Bridge is jammed");
  expect((await traffic()).worst).toMatchObject({ name: "Old Bridge", ratio: 1 });
  await expect(page.getByRole("status")).toContainText("House");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByRole("button", { name: "Old Bridge" }).click();
  await expect.poll(async () => (await stats(page))?.target[0]).toBeGreaterThan(70);
  const rush = await city.next(8.5, 240);
  const queueing = await carsAt(page, rush);
  expect(crossing(queueing, 0).filter((car) => car.speed < 4).length).toBeGreaterThan(6);
  expect((await stats(page))?.citizens).toBeGreaterThan(0);

  await test.step("someone who comes later sees the same cars", async () => {
    const latecomer = await browser.newPage({ viewport: { width: 320, height: 240 } });
    await visit(latecomer, url);
    expect(await carsAt(latecomer, rush)).toEqual(queueing);
    await latecomer.close();
  });

  await seek(page);
  await page.getByRole("button", { name: "Ask the City Engineer" }).press("Enter");
  await expect(page.locator(".relief")).toContainText("Bridge opens");
  const event = (await city.events()).at(-1);
  if (event?.tool !== "apply_fix") throw new Error("the last event is the fix");
  const fix = event.args as unknown as Fix;
  expect(fix.metrics_predicted.ratio).toBeLessThanOrEqual(0.7);
  expect((await traffic()).index).toBe(fix.metrics_predicted.traffic_index);

  await test.step("the placards count down, and the paperwork shows the choice", async () => {
    await expect(page.locator(".index .value")).toHaveText(String(fix.metrics_predicted.traffic_index));
    expect((await traffic()).worst.ratio).toBeLessThan(1);
    await more(page, "Paperwork");
    await expect(page.locator(".drawer")).toContainText(fix.name);
    await expect(page.locator(".drawer")).toContainText("Old Bridge");
    await page.locator(".menu > summary").click();
  });

  await test.step("cars move to the new bridge, and the red drains away", async () => {
    const [row, founded] = [fix.cells[0]?.[1] ?? 0, (await city.events())[0]?.t ?? 0];
    // Long after the fix, however slowly the test has run.
    const evening = founded + (20 + 17 / 24) * DAY_SECONDS;
    const cars: Car[] = [];
    for (let seconds = 0; seconds < 30; seconds += 5) cars.push(...(await carsAt(page, evening + seconds)));
    expect(crossing(cars, row).length).toBeGreaterThan(0);
    expect(crossing(cars, 0).filter((car) => car.speed < 4).length).toBeLessThan(6);
    // Some roofs are as red as the jam, and there are none by the river.
    const red = async () => share(middle(await picture(page)), isJamRed);
    await seek(page, event.t - 0.5);
    const jammed = await red();
    await seek(page, await city.next(3, 60));
    expect(await red()).toBeLessThan(jammed / 2);
  });

  await test.step("the heat map shows what is still busy", async () => {
    const plain = share(await picture(page), isHeatYellow);
    await more(page, "View");
    await page.getByRole("radio", { name: "Traffic" }).check();
    await page.locator(".menu > summary").click();
    await expect(page.locator(".legend")).toBeVisible();
    await settle(page);
    await expect.poll(async () => share(await picture(page), isHeatYellow)).toBeGreaterThan(plain + 0.002);
  });
  expect(errors).toEqual([]);
});
