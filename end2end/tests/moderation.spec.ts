// The moderators' desk, and what visitors see of its work.

import { execFileSync } from "node:child_process";
import { AxeBuilder } from "@axe-core/playwright";
import { type Browser, expect, type Page } from "@playwright/test";
import { ask, BINARY, type City, errorsOf, settle, stats, test, visit } from "../city.js";
import { textsPainted } from "../pixels.js";

const PASSWORD = "correct horse battery";

test.use({ viewport: { width: 900, height: 600 }, limits: "off", reducedMotion: "reduce" });

test.afterEach(async ({ browser, context }) => {
  for (const other of browser.contexts()) if (other !== context) await other.close();
});

async function moderator(browser: Browser, city: City): Promise<Page> {
  execFileSync(BINARY, ["moderator", "add", "Ana", "--database", city.database], { input: PASSWORD, stdio: "pipe" });
  const desk = await (await browser.newContext()).newPage();
  await desk.goto(`${city.url}/admin`);
  await desk.getByLabel("Name").fill("Ana");
  await desk.getByLabel("Password").fill(PASSWORD);
  await alive(desk, () => desk.keyboard.press("Enter"));
  return desk;
}

/** Goes to another page of the desk, and waits until its keys work. */
async function alive(desk: Page, go: () => Promise<unknown>): Promise<void> {
  await Promise.all([desk.waitForEvent("framenavigated").then(() => desk.waitForRequest("**/admin/changes*")), go()]);
}

async function press(desk: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await desk.keyboard.press(key);
}

/** The event that placed a petition's first building. */
async function built(city: City, text: string): Promise<string> {
  const id = await city.petition(text);
  const find = async () => (await city.events()).find((it) => it.petition_id === id && it.tool === "place_building");
  await expect.poll(find).toBeDefined();
  return (await find())?.id ?? "";
}

const words = (page: Page) => page.evaluate(() => document.body.textContent);

test("a report leads to an erasure, which a second browser sees", async ({ browser, city, page }) => {
  const desk = await moderator(browser, city);
  const errors = errorsOf(desk);
  await alive(desk, () => desk.keyboard.press("3"));
  await expect(desk.getByText("No report is open.")).toBeVisible();

  const building = await built(city, 'a bakery called "Zorblat Buns"');
  await built(city, "a shop near Zorblat Buns");
  const reader = await (await browser.newContext()).newPage();
  await reader.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await reader.goto(`${city.url}/ledger/p_000002`);
  const ledger = await reader.context().newPage();
  await ledger.goto(`${city.url}/ledger`);
  for (const other of [reader, ledger]) expect(await words(other)).toContain("Zorblat");

  const signs = await textsPainted(page);
  const t = await city.next(15, 120);
  const visitors = await visit(page, `${city.url}/?at=${building}&quality=low`);
  await page.evaluate((t) => window.__app?.seek(t), t);
  await expect.poll(() => signs.join()).toContain("Zorblat");
  await settle(page);
  const lettered = (await stats(page))?.signs ?? 0;
  const card = page.locator(".card");
  await expect(card).toContainText("a bakery called");
  await card.getByText("Report").click();
  await card.getByRole("button", { name: "Hateful or obscene" }).click();
  await expect(card.getByRole("status")).toContainText("Thank you");

  await expect(desk.locator(".case")).toContainText("Hateful or obscene × 1");
  expect((await new AxeBuilder({ page: desk }).analyze()).violations).toEqual([]);
  await press(desk, "j", "e");
  await expect(desk.getByRole("button", { name: "Erase the words" })).toBeFocused();
  await press(desk, "Enter");
  await expect(desk.getByRole("status")).toContainText("Erased the words of no. 1");
  await expect(desk.getByText("No report is open.")).toBeVisible();

  await expect(card.getByRole("heading")).toHaveText(/^Unnamed /);
  await expect.poll(() => words(page)).not.toContain("Zorblat");
  await settle(page);
  expect((await stats(page))?.signs).toBeLessThan(lettered);
  await expect(reader.locator(".petition")).toHaveText("a shop near …");
  await expect(ledger.locator(".entry")).toHaveCount(1);
  for (const other of [reader, ledger]) expect(await other.content()).not.toContain("Zorblat");

  signs.length = 0;
  await alive(desk, () => desk.keyboard.press("6"));
  await press(desk, "j", "n");
  await desk.keyboard.type("Sunny Side\n");
  await expect(card.getByRole("heading")).toHaveText("Sunny Side");
  await expect.poll(() => signs.join()).toContain("Sunny");
  expect(signs.join()).not.toContain("Zorblat");

  await page.evaluate(() => window.__app?.seek());
  await press(desk, "d", "Enter");
  await expect(card).toBeHidden();
  expect([...errors, ...visitors]).toEqual([]);
});

test("a teacher approves by keyboard, and the pupil's page follows", async ({ browser, city, page }) => {
  const desk = await moderator(browser, city);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(city.url);
  const chip = page.locator(".chips");
  await press(desk, "p");
  await expect(chip).toContainText("paused petitions");
  await press(desk, "h");
  await expect(chip).toBeEmpty();
  await alive(desk, () => desk.keyboard.press("2"));

  await ask(page, "a shed");
  await expect(chip).toContainText("A moderator will look");
  await expect(desk.locator(".case")).toHaveCount(1);
  await press(desk, "j");
  await city.petition("a tower");
  await expect(desk.locator(".case")).toHaveCount(2);
  await expect(desk.locator("#p_000001")).toBeFocused();
  await press(desk, "r");
  await expect(chip).toContainText("another way");
  await expect(desk.locator("#p_000002")).toBeFocused();

  await ask(page, 'a bakery called "Crumbs"');
  await expect(desk.locator(".case")).toHaveCount(2);
  await press(desk, "j", "a");
  await expect(chip).toContainText("Crumbs is going up");

  await alive(desk, () => desk.keyboard.press("z"));
  await alive(desk, () => desk.keyboard.press("1"));
  await expect(desk.getByRole("heading", { name: "2 petitions and 1 building in this span" })).toBeVisible();
  await press(desk, "x", "Enter");
  await expect(chip).toContainText("erased the words");
  await expect.poll(() => words(page)).not.toContain("Crumbs");

  for (const path of ["/traces/p_000001", "/lists", "/log"]) {
    await desk.goto(`${city.url}/admin${path}`);
    expect((await new AxeBuilder({ page: desk }).analyze()).violations).toEqual([]);
  }
  execFileSync(BINARY, ["moderator", "remove", "Ana", "--database", city.database], { stdio: "pipe" });
  await city.petition("a house");
  await expect(desk.getByText("no moderator yet")).toBeVisible();
});

test("a permalink takes a report without JavaScript", async ({ browser, city }) => {
  await built(city, "a house");
  const page = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await page.goto(`${city.url}/ledger/p_000001`);
  await page.getByText("Report").click();
  await page.getByRole("button", { name: "Spam" }).click();
  await expect(page.getByRole("alert")).toContainText("Thank you");
  await expect((await moderator(browser, city)).locator(".case")).toContainText("Spam × 1");
});
