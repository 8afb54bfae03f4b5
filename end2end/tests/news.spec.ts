// The ticker's news, and the host's name for the city.

import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { BINARY, errorsOf, test } from "../city.js";

const NAME = "Zoë’s <b>東京</b> & Wombat";
const PASSWORD = "correct horse battery";

test.use({ limits: "off" });

test.beforeAll(() => (process.env.CITY_NAME = ` ${NAME}\r\n`));
test.afterAll(() => delete process.env.CITY_NAME);
test.beforeEach(({ page }) => page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)));

/** Puts the page's clock on, a headline at a time, until the ticker says this. */
async function tells(page: Page, line: string | RegExp): Promise<void> {
  await expect(async () => {
    await page.evaluate(() => {
      const now = Date.now.bind(Date);
      Date.now = () => now() + 9000;
    });
    await expect(page.locator(".headline")).toHaveText(line, { timeout: 700 });
  }).toPass({ intervals: [0], timeout: 60_000 });
}

test("the ticker tells what is true of the log, and lets go of an erased name", async ({ city, page }) => {
  const errors = errorsOf(page);
  await page.goto(city.url);
  await city.petition("three apartment buildings");
  const id = await city.petition('a 16-storey tower called "Zorblat Spire"');
  await tells(page, "First Zorblat Spire is the city’s first tower.");
  await tells(page, `Census ${NAME} has reached 50 residents.`);
  const { traffic } = await city.json<{ traffic: { worst: { name: string } } }>("/api/state");
  await tells(page, new RegExp(`^Traffic ${traffic.worst.name} is jammed, at [1-9]`));
  await tells(page, "Record Zorblat Spire has 16 floors, more than any building before it.");
  await expect(page.locator(".headline a")).toHaveAttribute("href", `/ledger/${id}`);

  execFileSync(BINARY, ["moderator", "add", "Ana", "--database", city.database], { input: PASSWORD, stdio: "pipe" });
  const post = async (path: string, form: Record<string, string>) =>
    expect(await page.request.post(city.url + path, { form, headers: { origin: city.url } })).toBeOK();
  await page.locator(".ticker").hover();
  await post("/api/admin/sign_in", { name: "Ana", password: PASSWORD });
  await post("/api/admin/erase", { petition: id });
  await expect(page.locator("body")).not.toContainText("Zorblat");
  await page.mouse.move(400, 300);
  await tells(page, "Record A new tower has 16 floors, more than any building before it.");
  expect(errors).toEqual([]);
});

test("the host's name for the city is text, and fits a phone", async ({ city, page }) => {
  await page.setViewportSize({ width: 320, height: 600 });
  for (const path of ["/", "/ledger"]) {
    await page.goto(city.url + path);
    await expect(page.locator(".wordmark")).toHaveText(NAME);
    await expect(page).toHaveTitle(path === "/" ? NAME : `The ledger · ${NAME}`);
    await expect(page.locator('[property="og:site_name"]')).toHaveAttribute("content", NAME);
    const [name, next] = [await page.locator(".wordmark").boundingBox(), await page.locator(".tools, .bar nav").boundingBox()];
    expect((name?.x ?? 0) + (name?.width ?? Infinity)).toBeLessThanOrEqual(next?.x ?? 0);
    expect((next?.x ?? 0) + (next?.width ?? Infinity)).toBeLessThanOrEqual(320);
  }
});
