// The home page, with the clerk reading petitions.

import { expect } from "@playwright/test";
import { ask, more, stats, test, visit } from "../city.js";
import { picture, share } from "../pixels.js";

test("the first picture has grass, river and roofs, from one stream and no other host", async ({ city, page }) => {
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  const errors = await visit(page, `${city.url}/?hour=12`);
  const png = await picture(page);
  expect(share(png, (r, g, b) => g > r + 15 && g > b + 30)).toBeGreaterThan(0.2);
  expect(share(png, (r, g, b) => b > r + 40 && g > r + 30)).toBeGreaterThan(0.01);
  expect(share(png, (r, g, b) => r > g + 40 && r > b + 50)).toBeGreaterThan(0.001);
  expect(requests.filter((url) => url.includes("/api/stream"))).toHaveLength(1);
  expect(requests.filter((url) => !url.startsWith(city.url))).toEqual([]);
  expect(errors).toEqual([]);
});

test("the form works before the picture has loaded", async ({ city, page }) => {
  await page.route("**/pkg/split_*", () => new Promise(() => {}));
  await page.goto(city.url);
  await expect(page.locator(".figures")).toContainText("day");
  await ask(page, "a school");
  await expect(page.getByRole("status")).toContainText("is going up");
  expect(await stats(page)).toBeUndefined();
});

test("a refusal says why and keeps the visitor's words", async ({ city, page }) => {
  await visit(page, `${city.url}/?quality=low`);
  const long = "a house ".repeat(40);
  await ask(page, long);
  await expect(page.getByRole("status")).toContainText("280 characters");
  await expect(page.getByRole("textbox")).toHaveValue(long);

  await ask(page, "asdf qwer");
  await expect(page.getByRole("status")).toContainText("could not find a building");
  await expect(page.getByRole("textbox")).toHaveValue("asdf qwer");

  await ask(page, 'a cafe called "<img src=x>"');
  await expect(page.getByRole("status")).toContainText("<img src=x>");
  await expect(page.locator(".label")).toContainText("<img src=x>");
  await expect(page.locator("img:not(.still)")).toHaveCount(0);
});

test("a page that lost the server says so, and catches up without a reload", async ({ city, page }) => {
  await visit(page, `${city.url}/?quality=low`);
  let loads = 0;
  page.on("load", () => loads++);
  await city.kill();
  await expect(page.locator(".reader")).toContainText("Reconnecting");
  await ask(page, "a bank");
  await expect(page.getByRole("status")).toContainText("could not be reached");

  await city.start();
  await city.petition("a stadium");
  await expect(page.locator(".figures")).toContainText(/buildings1[34]/);
  await expect.poll(async () => (await stats(page))?.version).toBe((await city.events()).length);
  await expect(page.locator(".reader")).toContainText("The clerk is reading");
  expect(loads).toBe(0);
});

test("a petition is followed to its end through a failed request", async ({ city, page }) => {
  await visit(page, `${city.url}/?quality=low`);
  await page.route("**/api/petitions/*", (route) => route.fulfill({ status: 502 }), { times: 3 });
  await ask(page, "a windmill near Atlantis");
  await expect(page.getByRole("status")).toContainText("is not on the map");
});

test("a grown city folds to the same state in wasm, and names its neighbourhoods", async ({ city, page }) => {
  await city.grow(2000);
  await page.setViewportSize({ width: 640, height: 400 });
  await visit(page, `${city.url}/?quality=low`);
  // Some of the log comes in chunks, and the rest on the stream.
  const id = await city.petition("three stadiums near Elm Hill");
  await expect(page.locator(".headline")).toContainText(`No. ${Number(id.slice(2))} `);
  const { state_hash } = await city.json<{ state_hash: number }>("/api/state");
  expect(await page.evaluate(() => window.__app?.stateHash())).toBe(state_hash);

  await page.mouse.move(320, 200);
  await page.mouse.wheel(0, 800);
  await expect(page.locator(".district", { hasText: "Downtown" })).toBeVisible();
});

test("a drag orbits, and a click names a building", async ({ city, page }) => {
  await visit(page, `${city.url}/?at=e_000007&hour=12&quality=low`);
  await expect(page.locator(".label")).toContainText("City Hall");
  const before = await picture(page);
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(420, 300, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await picture(page)).data.equals(before.data)).toBe(false);

  await visit(page, `${city.url}/?at=e_000007&quality=low`);
  await expect(page.locator(".label")).toContainText("City Hall");
  const box = await page.locator(".label").boundingBox();
  if (!box) throw new Error("the label is on screen");
  // On the road beside it.
  await page.mouse.click(box.x + box.width / 2 + 220, box.y + box.height + 290);
  await expect(page.locator(".label", { hasText: "City Hall" })).toHaveCount(0);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height + 90);
  await expect(page.locator(".label")).toContainText("City Hall");
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a visitor petitions, follows the permalink and reads the ledger", async ({ city, page }) => {
    await page.goto(city.url);
    await ask(page, "a bakery called Crumbs near the river");
    await expect(page).toHaveURL(`${city.url}/ledger/p_000001`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Crumbs");
    await expect(page.locator(".raw")).toContainText("Crumbs");

    await page.goto(city.url);
    await more(page, "Ledger");
    await expect(page.locator(".entry")).toContainText("a bakery called Crumbs near the river");

    await page.goto(city.url);
    await more(page, "Paperwork");
    await expect(page.locator(".raw")).toBeVisible();
  });
});
