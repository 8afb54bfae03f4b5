// Finding one's way: the Find box, a walker's compass, and the minimap.

import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { ask, type City, type Lot, more, settle, stats, test, visit } from "../city.js";

// axe is injected as an inline script.
test.use({ bypassCSP: true, reducedMotion: "reduce", viewport: { width: 640, height: 400 } });

async function lotOf(city: City, name: string): Promise<Lot> {
  const lot = (await city.events()).find((event) => event.args.name === name)?.args;
  if (!lot) throw new Error(`${name} is in the log`);
  return lot;
}

/** Metres from what the camera looks at to the middle of a lot. */
async function miss(page: Page, { cx, cz, w, d }: Lot): Promise<number> {
  const [x = Infinity, , z = 0] = (await stats(page))?.target ?? [];
  return Math.hypot(x - 10 * cx - 5 * w, z - 10 * cz - 5 * d);
}

test("a misspelt name is found and flown to, and so are a kind and a neighbourhood", async ({ city, page }) => {
  await city.petition('a cafe called "<b>Zoë</b>"');
  const errors = await visit(page, `${city.url}/?quality=low`);
  // All of it is typed before the list's code can have come.
  await page.keyboard.type("/FERY depot\n");
  await expect(page.locator(".label", { hasText: "Ferry Depot" })).toBeVisible();
  expect(await miss(page, await lotOf(city, "Ferry Depot"))).toBeLessThan(30);
  await expect(page.locator("canvas")).toBeFocused();

  const [box, options] = [page.getByRole("combobox"), page.getByRole("option")];
  await page.getByRole("button", { name: "Find" }).click();
  await box.fill("zoe");
  await expect(options.locator("strong")).toHaveText(["<b>Zoë</b>"]);
  await box.fill("xylophone");
  await expect(page.getByRole("dialog")).toContainText("Nothing in the city");
  await box.fill("x".repeat(101));
  await expect(page.getByRole("dialog")).toContainText("100 characters");
  await box.fill("house");
  await expect(options.first()).toContainText(/Nearest house.*Boatman’s Rest/);
  await box.fill("elm");
  await expect(options.locator("strong")).toHaveText(["Elm Hill", "Elm St"]);
  await box.press("ArrowUp");
  await expect(box).toHaveAttribute("aria-activedescendant", (await options.last().getAttribute("id")) ?? "");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await options.first().click();
  await expect(page.locator(".label", { hasText: "neighbourhood" })).toContainText("Elm Hill");
  expect(await miss(page, await lotOf(city, "Elm Hill"))).toBeLessThan(60);

  await page.keyboard.type("/teapot");
  await expect(page.getByRole("dialog")).toContainText("Nothing in the city");
  await city.petition("a cafe called The Teapot");
  await expect(options).toContainText(["The Teapot"]);
  expect(errors).toEqual([expect.stringContaining("400")]);
});

test("a walker is pointed the way, by a compass and a column of light", async ({ city, page }) => {
  // The stream is left where the test can put words in the server's mouth.
  await page.addInitScript(() => {
    window.EventSource = class extends EventSource {
      constructor(url: string | URL) {
        super(url);
        addEventListener("say", (say) => this.dispatchEvent(new MessageEvent("message", { data: (say as CustomEvent<string>).detail })));
      }
    };
  });
  // On 1st Ave, looking east towards the bridge.
  await visit(page, `${city.url}/?mode=walk&cam=45,1.7,9,270,0,10&quality=low`);
  const [compass, beam] = [page.getByRole("complementary", { name: "The way" }), page.locator(".beam")];
  const metres = async () => Number(/(\d+) m/.exec(await compass.innerText())?.[1]);
  await page.keyboard.type("/city hall\n");
  await expect(compass).toContainText(/City Hall.*behind/);
  await expect(beam).toBeHidden();

  await page.keyboard.type("/ferry depot\n");
  await expect(compass).toContainText(/Ferry Depot.*ahead/);
  await expect(beam).toBeVisible();
  // The depot is a little to the right of the road.
  const { x = 0, width = 0 } = (await beam.boundingBox()) ?? {};
  expect(x + width / 2).toBeGreaterThan(325);
  expect(x + width / 2).toBeLessThan(400);
  expect((await stats(page))?.eye[1]).toBeLessThan(2.1);
  const before = await metres();
  expect(Math.abs(before - (140 - ((await stats(page))?.eye[0] ?? 0)))).toBeLessThan(10);
  await page.keyboard.down("w");
  await expect.poll(metres).toBeLessThan(before);
  await page.keyboard.up("w");

  await test.step("an erased name leaves the compass", async () => {
    const events = await city.events();
    const id = `e_${String(events.length + 1).padStart(6, "0")}`;
    const feature = { ...events.at(-1), id, tool: "erase", args: { event: events.find((it) => it.args.name === "Ferry Depot")?.id } };
    await page.evaluate((detail) => dispatchEvent(new CustomEvent("say", { detail })), JSON.stringify({ type: "world_delta", feature }));
    await expect(compass).toBeHidden();
  });

  await page.keyboard.type("/reed end");
  await page.keyboard.press("Shift+Enter");
  await expect.poll(async () => miss(page, await lotOf(city, "Reed End"))).toBeLessThan(30);
});

/** The shares of the minimap's sheet that are river, road and building. */
function inks(page: Page): Promise<number[]> {
  return page.locator(".minimap canvas").evaluate((canvas: HTMLCanvasElement) => {
    const data = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    const reds = Array.from(data).filter((_, at) => at % 4 === 0);
    return [104, 255, 190].map((red) => reds.filter((it) => it === red).length / reds.length);
  });
}

test("the minimap shows the city, the view and one's own, goes where it is clicked, and travels in time", async ({ city, page }) => {
  await city.grow(150);
  const errors = await visit(page, `${city.url}/?cam=0,0,0,90,40,300&quality=low`);
  const [map, own] = [page.locator(".minimap"), page.locator(".minimap .own")];
  await expect(map).toHaveCount(0);
  await page.keyboard.press("m");
  await expect(map.locator(".eye")).toHaveCSS("rotate", /^2(69|70)deg$/);
  const [, , built = 0] = await inks(page);
  expect(Math.min(...(await inks(page)))).toBeGreaterThan(0.01);

  // The window is about 490 m across at this height.
  const { width = 0 } = (await map.boundingBox()) ?? {};
  await map.click({ position: { x: 0.75 * width, y: 0.25 * width } });
  await expect.poll(() => miss(page, { cx: 12, cz: -13, w: 1, d: 1 })).toBeLessThan(25);

  await ask(page, "a windmill called Quixote");
  await expect(own).toHaveCount(1);
  await settle(page);
  const [mark, eye] = [await own.boundingBox(), await map.locator(".eye").boundingBox()];
  expect(Math.abs((mark?.x ?? 0) + (mark?.width ?? 0) / 2 - (eye?.x ?? 0) - (eye?.width ?? 0) / 2)).toBeLessThan(10);

  await page.setViewportSize({ width: 960, height: 400 });
  await visit(page, `${city.url}/?cam=0,0,0,90,40,300&quality=low`);
  await expect(own).toHaveCount(1);
  await more(page, "History");
  await page.getByRole("slider").press("Home");
  await expect(own).toHaveCount(0);
  await expect.poll(async () => (await inks(page))[2]).toBeLessThan(built / 4);
  expect(errors).toEqual([]);
});
