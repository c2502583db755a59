/** One round of the work below, on a machine half as fast as a small office PC of today. */
const NORMAL_ROUND_MS = 0.07;
const SAMPLE_MS = 2;
const SAMPLES = 3;
/** However slow the machine, what has hung is ended some time. */
const SLOWEST = 30;

/** Reading and writing JSON is branchy and allocates, as script does, and takes as long before the compiler warms up as after. */
const WORK = JSON.stringify(Array.from({ length: 40 }, (_, at) => ({ at, name: `tile ${at}`, place: [at / 7, -at] })));

function roundMs(): number {
  const start = performance.now();
  for (let rounds = 1; ; rounds++) {
    JSON.stringify(JSON.parse(WORK));
    const elapsed = performance.now() - start;
    if (elapsed >= SAMPLE_MS) return elapsed / rounds;
  }
}

/**
 * How many times longer than on a normal machine script takes here, from 1 up. It costs 6 ms. The best sample counts,
 * so that one interruption does not pass for a slow machine.
 */
export function measureSlowness(): number {
  const best = Math.min(...Array.from({ length: SAMPLES }, roundMs));
  return Math.min(SLOWEST, Math.max(1, best / NORMAL_ROUND_MS));
}
