// The ledger and its permalinks, with JavaScript off.

import { expect, type Page } from "@playwright/test";
import { ask, test } from "../city.js";

test.use({ javaScriptEnabled: false, limits: "off" });

function names(page: Page): Promise<string[]> {
  return page.locator(".entry h2").allTextContents();
}

async function find(page: Page, field: string, value: string): Promise<void> {
  await page.getByLabel(field, { exact: true }).fill(value);
  await page.getByRole("button", { name: "Find" }).click();
}

test("a visitor searches, filters and pages, and the filters hold", async ({ city, page }) => {
  await city.grow(300);
  await page.goto(`${city.url}/ledger`);
  await find(page, "Search", "  NEA ");
  const first = await names(page);
  expect(first).toHaveLength(20);
  await page.getByRole("link", { name: "Older petitions" }).click();
  await expect(page).toHaveURL(/\?q=NEA&before=p_/);
  expect(await names(page)).not.toEqual(first);
  for (const entry of await page.locator(".entry").all()) await expect(entry).toContainText(/nea/i);

  const kind = page.locator(".tag[data-family]").first();
  const label = await kind.innerText();
  await kind.click();
  await expect(page).toHaveURL(/\?q=NEA&kind=\w+$/);
  await expect(page.locator("option:checked")).toHaveText(label);
  const neighbourhood = await page.locator(".tag:not([data-family])").first().innerText();
  await find(page, "Neighbourhood", neighbourhood.toLowerCase());
  await expect(page).toHaveTitle(`The ledger: “NEA”, ${label}, ${neighbourhood.toLowerCase()} · NEMOCITY`);
  await page.getByRole("link", { name: `Remove the filter: ${label}`, exact: true }).click();
  await expect(page.locator(".entry").first()).toContainText(neighbourhood);
  await expect(page.locator(".entry", { hasNotText: neighbourhood })).toHaveCount(0);

  await find(page, "Neighbourhood", "Atlantis");
  await expect(page.getByRole("alert")).toContainText("no neighbourhood of that name");
  await expect(page.getByRole("searchbox")).toHaveValue("NEA");

  await page.goto(`${city.url}/ledger`);
  await page.getByRole("link", { name: "Traffic fixes" }).click();
  await find(page, "Search", "old bridge");
  await expect(page).toHaveURL(/fixes=1/);
  await page.locator(".entry h2 a").first().click();
  await expect(page.locator(".verdict")).toContainText(["Before", "After"]);
});

test("on a phone a stranger follows a link, asks for their own, and finds it again", async ({ city, page }) => {
  const link = `${city.url}/ledger/${await city.petition("a lighthouse called Old Faithful")}`;
  await page.setViewportSize({ width: 360, height: 740 });
  await expect.poll(async () => (await fetch(link)).status).toBe(200);
  await page.goto(link);
  await expect(page.locator(".stage img")).toHaveJSProperty("naturalWidth", 1200);
  await expect(page.getByRole("heading", { name: "Old Faithful" })).toBeInViewport();

  await ask(page, `a bakery called Zoë’s, ${"m".repeat(120)}`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Zoë’s");
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);
  await page.getByRole("link", { name: "Ledger" }).click();
  await expect(page.locator(".entry")).toHaveCount(2);
  await page.getByRole("link", { name: "Mine" }).click();
  await find(page, "Search", "zoes");
  await expect(page.locator(".entry img")).toHaveJSProperty("naturalWidth", 480);
  await expect(page.locator("html")).toHaveJSProperty("scrollWidth", 360);

  await find(page, "Search", "faithful");
  await expect(page.getByRole("heading", { name: "Nothing matches" })).toBeVisible();
});

test("the home page shows a still of the city", async ({ city, page }) => {
  await page.goto(city.url);
  const still = page.getByRole("img", { name: "The city from the air" });
  await expect(still).toHaveJSProperty("naturalWidth", 1600);
  expect(await still.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
});
