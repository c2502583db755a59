/** One round of the work below, on a machine half as fast as a small office PC of today. */
const NORMAL_ROUND_MS = 0.07;
/** However slow the machine, what has hung is ended some time. */
const SLOWEST = 30;

/** Reading and writing JSON is branchy and allocates, as script does, and takes as long before the compiler warms up as after. */
const WORK = JSON.stringify(Array.from({ length: 40 }, (_, at) => ({ at, name: `tile ${at}`, place: [at / 7, -at] })));

/** How many times longer than on a normal machine script takes here, from 1 up. It keeps the thread busy meanwhile. */
export function slownessOver(sampleMs: number): number {
  const start = performance.now();
  for (let rounds = 1; ; rounds++) {
    JSON.stringify(JSON.parse(WORK));
    const elapsed = performance.now() - start;
    if (elapsed >= sampleMs) return Math.min(SLOWEST, Math.max(1, elapsed / rounds / NORMAL_ROUND_MS));
  }
}

/** The processor's own slowness, in 6 ms. The best sample counts, so that an interruption plays no part. */
export const measureSlowness = (): number => Math.min(...[2, 2, 2].map(slownessOver));
