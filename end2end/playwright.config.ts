// Drives the machine's own Chromium against the release build.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** Where Mesa is installed, it draws without a GPU several times faster than Chromium does. */
const MESA = existsSync("/usr/share/glvnd/egl_vendor.d/50_mesa.json");
const MESA_FLAGS = ["--use-angle=gl-egl", "--ignore-gpu-blocklist"];

function findChromium(): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

export default defineConfig({
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "shots", testDir: "shots" },
    { name: "frames", testDir: "frames" },
  ],
  // Without a GPU one page keeps two cores busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 960, height: 600 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? findChromium(),
      args: ["--enable-unsafe-swiftshader", "--disable-quic", ...(MESA ? MESA_FLAGS : [])],
      env: { ...process.env, EGL_PLATFORM: "surfaceless" },
    },
  },
});
