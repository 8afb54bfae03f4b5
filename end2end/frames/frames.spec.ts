// Main-thread time in a large city, for docs/performance.md. Not a test: it prints what it measures.

import type { Page } from "@playwright/test";
import { more, settle, stats, test, visit } from "../city.js";

declare global {
  interface Window {
    measured: { frames: number[]; tasks: number[]; calls: number; triangles: number };
  }
}

test.describe.configure({ timeout: 600_000 });
test.use({ limits: "off", viewport: { width: 1280, height: 720 } });

/** Times each frame. Drawing itself is skipped, or a software renderer would be all that is measured. */
function instrument(): void {
  window.measured = { frames: [], tasks: [], calls: 0, triangles: 0 };
  for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear", "blitFramebuffer"] as const) {
    WebGL2RenderingContext.prototype[draw] = () => {};
  }
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (frame) =>
    request((time) => {
      const started = performance.now();
      frame(time);
      const { measured } = window;
      measured.frames.push(performance.now() - started);
      const drawn = window.__app?.stats();
      measured.calls = Math.max(measured.calls, drawn?.draw_calls ?? 0);
      measured.triangles = Math.max(measured.triangles, drawn?.triangles ?? 0);
    });
  new PerformanceObserver((long) => window.measured.tasks.push(...long.getEntries().map((it) => it.duration))).observe({ type: "longtask" });
}

/** The median, the 95th percentile and the longest. */
function spread(times: number[]): string {
  times.sort((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => times[Math.floor(share * (times.length - 1))]?.toFixed(1)).join("/");
}

async function report(page: Page, what: string): Promise<void> {
  const { frames, tasks, calls, triangles } = await page.evaluate(() => {
    const { measured } = window;
    window.measured = { frames: [], tasks: [], calls: 0, triangles: 0 };
    return measured;
  });
  console.log(`  ${what}: ${spread(frames)} ms, tasks over 50 ms [${tasks.join(", ")}], ${calls} calls, ${triangles} triangles`);
}

async function hold(page: Page, key: string): Promise<void> {
  await page.locator(".viewport canvas").focus();
  await page.keyboard.down(key);
  await page.waitForTimeout(4000);
  await page.keyboard.up(key);
}

for (const buildings of [10_000, 100_000]) {
  test(`${buildings} buildings`, async ({ city, page }) => {
    console.log(`${buildings} buildings: median/p95/longest frame`);
    await city.grow(buildings);
    await page.addInitScript(instrument);
    await page.addInitScript(() => localStorage.setItem("quality", "high"));
    await visit(page, city.url);
    await report(page, "opening and landing");

    for (let n = 0; n < 10; n++) {
      await city.petition("a cafe near City Hall and a tower downtown");
      await page.waitForTimeout(300);
    }
    await report(page, "events arriving");
    await page.evaluate((t) => window.__app?.seek(t), await city.next(8, 240));
    await settle(page);
    await report(page, "seeking");
    await hold(page, "q");
    await report(page, `orbiting at rush hour, ${(await stats(page))?.cars} cars`);
    await page.evaluate(() => window.__app?.seek());

    await page.keyboard.press("f");
    await settle(page);
    await hold(page, "ArrowLeft");
    await report(page, "turning on foot");

    await page.keyboard.press("f");
    await settle(page);
    await hold(page, "-");
    await hold(page, "ArrowLeft");
    await report(page, "zooming out and panning");
    console.log(`  wasm memory: ${((await stats(page))?.memory_bytes ?? 0) >> 20} MiB`);
  });

  test(`Find at ${buildings} buildings`, async ({ city }) => {
    await city.grow(buildings);
    const ask = async (typed: string): Promise<number> => {
      const started = performance.now();
      await city.json(`/api/find?q=${encodeURIComponent(typed)}`);
      return performance.now() - started;
    };
    await city.json("/api/names/0/0");
    const first = await ask("");
    const names = (await city.events()).flatMap((event) => event.args.name ?? []);
    const times: number[] = [];
    for (let n = 0; n < 40; n++) {
      // With its second and third letters swapped.
      const name = names[(n * 2_654_435_761) % names.length]?.replace(/^(.)(.)(.)/, "$1$3$2") ?? "";
      for (let length = 1; length <= name.length; length++) times.push(await ask(name.slice(0, length)));
    }
    console.log(`Find at ${buildings} buildings: ${first.toFixed(0)} ms to index, then ${spread(times)} ms a keystroke`);
  });
}

/** Moves the scrubber, and times the event and the frame that answers it. */
function scrub(page: Page, stops: number[]): Promise<void> {
  return page.getByRole("slider").evaluate(async (slider: HTMLInputElement, stops) => {
    const steps: number[] = [];
    for (const stop of stops) {
      window.measured.frames = [];
      const started = performance.now();
      slider.value = String(stop);
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      const handled = performance.now() - started;
      await new Promise((drawn) => requestAnimationFrame(drawn));
      steps.push(window.measured.frames.reduce((sum, it) => sum + it, handled));
    }
    window.measured.frames = steps;
  }, stops);
}

test("the time machine at 10000 buildings", async ({ city, page }) => {
  console.log("the time machine: median/p95/longest step");
  await city.grow(10_000);
  await page.addInitScript(instrument);
  await visit(page, `${city.url}/?quality=high`);
  await more(page, "History");
  await report(page, "opening");
  const last = Number(await page.getByRole("slider").getAttribute("max"));
  const run = (stop: (n: number) => number) => Array.from({ length: 60 }, (_, n) => stop(n + 1));
  const moves = {
    "back by a petition": run((n) => last - n),
    "forward by a petition": run((n) => last - 61 + n),
    "dragging back through it all": run((n) => Math.round(last * (1 - n / 60))),
    "dragging forward": run((n) => Math.round((last * n) / 60) - 1),
    "jumping anywhere": run((n) => (n * 2_654_435_761) % last),
  };
  for (const [what, stops] of Object.entries(moves)) {
    await scrub(page, stops);
    await report(page, what);
    const started = Date.now();
    await page.waitForFunction(() => window.__app?.stats().pending_chunks === 0);
    console.log(`    whole, with its traffic, ${Date.now() - started} ms after the last`);
  }
  await scrub(page, [0]);
  await page.getByRole("button", { name: "Play the timelapse" }).click();
  await page.getByText("Now", { exact: true }).waitFor();
  console.log(`  the timelapse drew ${await page.evaluate(() => window.measured.frames.length)} frames`);
  await report(page, "the timelapse");
  console.log(`  wasm memory: ${((await stats(page))?.memory_bytes ?? 0) >> 20} MiB`);
});
