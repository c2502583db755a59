import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Random } from '#core/sdk/rules/random.ts';
import { until } from '#tests/e2e/system/kiosk.ts';
import { cpuMs } from '#tests/support/process-tree.ts';
import { JaguarPad, jaguarPacket } from '#tests/support/serial-pad.ts';
import { startService } from '#tests/support/service.ts';

const FLOOD = Buffer.concat(Array(2000).fill(Buffer.concat([jaguarPacket('A', 'Up'), jaguarPacket('A')])));
const LAST_WORDS = [
  () => Buffer.alloc(0),
  (random) => jaguarPacket('B').subarray(0, random.pick([1, 2, 3, 4])),
  () => FLOOD,
];
const IDLE_MS = 5000;
const IDLE_CPU_SHARE = 0.05;
const SPARE_DESCRIPTORS = 5;

/** Pulls a pad's plug with a button down: between packets, inside one, or in a flood of them. */
export default async function unplugs(count, seed) {
  const [random, pad] = [new Random(seed), await JaguarPad.plugIn()];
  const { call, child, stop } = await startService({ args: ['--serial', pad.option] });
  const closed = async () => (await call.closedSwitches()).map(({ signal }) => signal).join();
  const isConnected = async () => (await call.status()).devices[0].connected;
  const descriptors = () => readdirSync(`/proc/${child.pid}/fd`).length;
  try {
    let atFirst: number;
    for (let unplug = 0; unplug < count; unplug++) {
      if (unplug > 0) await pad.plugIn();
      pad.press('a');
      await until(async () => (await closed()) === 'A', 'the pad to be back');
      atFirst ??= descriptors();
      pad.write(LAST_WORDS[unplug % LAST_WORDS.length](random));
      await delay(random.float() * 5);
      await pad.unplug();
      await until(async () => !(await isConnected()) && (await closed()) === '', 'its buttons to come up');
    }
    assert.ok(descriptors() <= atFirst + SPARE_DESCRIPTORS, `${atFirst} open files became ${descriptors()}.`);
    assert.deepEqual(await call.recentErrors(), []);
    if (count < 20) return `${count} unplugs`;
    const before = cpuMs(child.pid);
    await delay(IDLE_MS);
    const share = (cpuMs(child.pid) - before) / IDLE_MS;
    const text = `${count} unplugs, always back and released; ${(100 * share).toFixed(1)}% of a core while unplugged afterwards`;
    assert.ok(share <= IDLE_CPU_SHARE, text);
    return text;
  } finally {
    await Promise.all([stop(), pad.close()]);
  }
}
