// A city of its own for each test, served by the real binary.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { test as base, expect, type Page } from "@playwright/test";

export const BINARY =
  process.env.NEMOCITY_BINARY ?? fileURLToPath(new URL("../target/release/nemocity", import.meta.url));

export const DAY_SECONDS = 240;

export interface Lot {
  cx: number;
  cz: number;
  w: number;
  d: number;
}

export interface CityEvent {
  id: string;
  petition_id: string;
  tool: string;
  args: Lot & { kind?: string; name?: string };
  t: number;
}

export interface Stats {
  version: number;
  now: number;
  hour: number;
  weather: string;
  rain: number;
  lens: string | null;
  theme: string;
  frames: number;
  memory_bytes: number;
  draw_calls: number;
  triangles: number;
  quality: "low" | "high";
  eye: [number, number, number];
  pending_chunks: number;
  flying: boolean;
  target: [number, number, number];
  distance: number;
  signs: number;
  cars: number;
  citizens: number;
  traffic_index: number | null;
}

export interface Car {
  id: number;
  x: number;
  z: number;
  speed: number;
}

declare global {
  interface Window {
    __app?: {
      stats(): Stats;
      cars(): Car[];
      toys(): [sort: string, at: [number, number, number]][];
      stateHash(): Promise<number>;
      seek(t?: number): void;
      tick(dt: number): void;
      look(event: string): void;
    };
  }
}

export class City {
  url = "";
  #process?: ChildProcess;

  constructor(
    readonly database: string,
    readonly model: string,
    readonly limits: string,
  ) {}

  /** Starts the server, at the address that it had before if it has run. */
  async start(): Promise<void> {
    const address = this.url ? new URL(this.url).host : "127.0.0.1:0";
    const flags = ["--addr", address, "--database", this.database, "--model", this.model, "--limits", this.limits];
    const server = spawn(BINARY, ["serve", ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
      env: { ...process.env, RUST_LOG: "error" },
    });
    this.#process = server;
    for await (const line of createInterface(server.stdout)) {
      this.url = line.slice(line.indexOf("http://"));
      return;
    }
    throw new Error("the server did not start");
  }

  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    this.#process = undefined;
  }

  /** Grows a sample city, which needs the database to itself. */
  async grow(buildings: number): Promise<void> {
    await this.kill();
    execFileSync(BINARY, ["grow", "--buildings", String(buildings), "--database", this.database]);
    await this.start();
  }

  async json<T>(path: string): Promise<T> {
    return (await (await fetch(this.url + path)).json()) as T;
  }

  async events(): Promise<CityEvent[]> {
    return (await this.json<{ events: CityEvent[] }>("/api/state")).events;
  }

  /** When it is next `hour` o'clock, counting from `seconds` after the latest event. */
  async next(hour: number, seconds: number): Promise<number> {
    const times = (await this.events()).map((event) => event.t);
    const first = (times[0] ?? 0) + (hour * DAY_SECONDS) / 24;
    return first + DAY_SECONDS * Math.ceil(((times.at(-1) ?? 0) + seconds - first) / DAY_SECONDS);
  }

  /** Petitions as a stranger's script would, and returns the petition's id. */
  async petition(text: string): Promise<string> {
    const response = await fetch(`${this.url}/api/petition`, { method: "POST", body: new URLSearchParams({ text }) });
    expect(response.status).toBe(200);
    return ((await response.json()) as { petition_id: string }).petition_id;
  }
}

export const test = base.extend<{ model: string; limits: string; city: City }>({
  model: ["clerk", { option: true }],
  limits: ["on", { option: true }],
  city: async ({ model, limits }, use, info) => {
    const city = new City(info.outputPath("city.db"), model, limits);
    await city.start();
    await use(city);
    await city.kill();
  },
});

export function stats(page: Page): Promise<Stats | undefined> {
  return page.evaluate(() => window.__app?.stats());
}

/** Waits until the picture is whole and the camera has arrived. */
export async function settle(page: Page): Promise<void> {
  const isSettled = (it?: Stats) => it !== undefined && it.frames > 0 && it.pending_chunks === 0 && !it.flying;
  await expect.poll(async () => isSettled(await stats(page)), { timeout: 120_000 }).toBe(true);
}

/** Holds the picture at a time, or with none lets it go live, and waits for it. */
export async function seek(page: Page, t?: number): Promise<void> {
  await page.evaluate((t) => window.__app?.seek(t), t);
  await settle(page);
}

/** A list that collects the page's errors from now on. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

/** Opens a page, waits for its picture, and returns its errors. */
export async function visit(page: Page, url: string): Promise<string[]> {
  const errors = errorsOf(page);
  await page.goto(url);
  await settle(page);
  return errors;
}

export async function ask(page: Page, text: string): Promise<void> {
  await page.getByRole("textbox").fill(text);
  await page.getByRole("button", { name: "Build" }).click();
}

/** Presses one of the things in the "more" menu, which must be shut. */
export async function more(page: Page, name: string): Promise<void> {
  await page.locator(".menu > summary").click();
  await page.locator(".choices").getByText(name, { exact: true }).click();
}
