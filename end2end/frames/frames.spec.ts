// Main-thread time in a large city, for docs/performance.md. Not a test: it prints what it measures.

import type { Page } from "@playwright/test";
import { settle, stats, test, visit } from "../city.js";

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

async function report(page: Page, what: string): Promise<void> {
  const { frames, tasks, calls, triangles } = await page.evaluate(() => {
    const { measured } = window;
    window.measured = { frames: [], tasks: [], calls: 0, triangles: 0 };
    return measured;
  });
  frames.sort((a, b) => a - b);
  const [median, p95, most] = [0.5, 0.95, 1].map((share) => frames[Math.floor(share * (frames.length - 1))]?.toFixed(1));
  console.log(`  ${what}: ${median}/${p95}/${most} ms, tasks over 50 ms [${tasks.join(", ")}], ${calls} calls, ${triangles} triangles`);
}

async function hold(page: Page, key: string): Promise<void> {
  await page.locator("canvas").focus();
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
}
