// Records the page's sound by giving it an OfflineAudioContext, and measures the recording.

import type { Page } from "@playwright/test";

const RATE = 16_000;
/** Seconds of tape, and how many go by each time that the page looks at the clock. */
const [LENGTH, STEP] = [240, 0.5];

declare global {
  interface Window {
    tape?: OfflineAudioContext & { clock: number; isRunning: boolean };
    recording?: Promise<AudioBuffer>;
  }
}

/** From and to, in the tape's seconds. */
export type Take = [number, number];

export function loadTape(page: Page): Promise<unknown> {
  return page.addInitScript(
    ({ RATE, LENGTH, STEP }) => {
      class Tape extends OfflineAudioContext {
        clock = 0;
        isRunning = false;
        constructor() {
          super(2, RATE * LENGTH, RATE);
          window.tape = this;
          Object.defineProperty(this, "currentTime", { get: () => (this.clock += STEP) });
        }
        override resume = () => Promise.resolve(void (this.isRunning = true));
        override suspend = () => Promise.resolve(void (this.isRunning = false));
      }
      Object.assign(window, { AudioContext: Tape });
    },
    { RATE, LENGTH, STEP },
  );
}

/** Lets some seconds of tape go by, and returns where it then is. */
export function wind(page: Page, seconds: number): Promise<number> {
  return page.evaluate(async (seconds) => {
    const clock = () => window.tape?.clock ?? 0;
    for (const end = clock() + seconds; clock() < end; ) await new Promise((ring) => setTimeout(ring, 20));
    return clock();
  }, seconds);
}

/** Renders the tape, if it has not been, and gives a take's peak, its level in dB, and its share of power in a band. */
export function measure(page: Page, take: Take, band: [number, number] = [0, RATE / 2]) {
  return page.evaluate(
    async ({ take, band, RATE }) => {
      const { tape } = window;
      if (!tape) throw new Error("nothing was recorded");
      const recording = await (window.recording ??= tape.startRendering());
      const ears = [0, 1].map((ear) => recording.getChannelData(ear).subarray(take[0] * RATE, take[1] * RATE));
      const power = (samples: Float32Array) => samples.reduce((sum, it) => sum + it * it, 0) / samples.length;
      const peak = Math.max(...ears.map((ear) => ear.reduce((most, it) => Math.max(most, Math.abs(it)), 0)));

      const [left = new Float32Array(1)] = ears;
      const sieve = new OfflineAudioContext(1, left.length, RATE);
      const buffer = sieve.createBuffer(1, left.length, RATE);
      buffer.getChannelData(0).set(left);
      const source = new AudioBufferSourceNode(sieve, { buffer });
      const edges = (["highpass", "lowpass"] as const).flatMap((type, edge) =>
        // Two of each make a Butterworth filter of the fourth order.
        [-5.33, 2.32].map((Q) => new BiquadFilterNode(sieve, { type, Q, frequency: band[edge] })),
      );
      edges.reduce<AudioNode>((from, to) => from.connect(to), source).connect(sieve.destination);
      source.start();
      const inBand = power((await sieve.startRendering()).getChannelData(0)) / power(left);
      return { peak, decibels: 10 * Math.log10(ears.reduce((sum, ear) => sum + power(ear) / 2, 1e-20)), inBand };
    },
    { take, band, RATE },
  );
}
