import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { commandLineOf, until } from '#tests/e2e/system/kiosk.ts';
import { processTree } from '#tests/support/process-tree.ts';
import { startPanel } from './panel.ts';

const BASELINE_LAUNCH = 20;
const ALLOWED_GROWTH = 1.1;
/** For the last stage's process to end and the next one's to warm up. */
const REST_MS = 15_000;

const folderMb = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name), { throwIfNoEntry: false })?.size ?? 0)
    .reduce((sum, size) => sum + size / 2 ** 20, 0);

/** Leaves out mapped files, whose share changes with whatever else runs on the machine. */
function ownMb(pid) {
  const sizes = readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8').matchAll(
    /^(?:Pss_Anon|Pss_Shmem|SwapPss):\s+(\d+)/gm,
  );
  return [...sizes].reduce((sum, [, kilobytes]) => sum + Number(kilobytes) / 1024, 0);
}

const kindOf = (pid) => [...commandLineOf(pid).matchAll(/(?:--|sub-)type=(\w+)/g)].at(-1)?.[1] ?? 'main';

/** Starts each game in turn, makes a few moves, and leaves it. */
export default async function launches(count, _seed, progress = (_text) => {}) {
  const panel = await startPanel({ attract: { menuIdleSeconds: 600 } });
  const measure = async () => {
    await delay(REST_MS);
    const processes = processTree(panel.service.child.pid);
    const memory = processes.reduce((sum, pid) => sum + ownMb(pid), 0);
    progress(processes.map((pid) => `${kindOf(pid)} ${ownMb(pid).toFixed(0)}`).join(', '));
    return { memory, text: `${memory.toFixed(0)} MB (profile ${folderMb(panel.profile).toFixed(1)} MB)` };
  };
  try {
    let baseline: Awaited<ReturnType<typeof measure>>;
    await panel.backToSelect();
    for (let launch = 1; launch <= count; launch++) {
      await panel.playNextGame();
      panel.pads[0].tap('right', 'a', 'down', 'a');
      await panel.backToSelect();
      if (launch === BASELINE_LAUNCH) baseline = await measure();
      if (launch % 100 === 0 && launch < count) progress(`${launch} launches, ${(await measure()).text}`);
    }
    await panel.assertNoErrors();
    const { totals, games } = (await panel.service.call.books()).lifetime;
    assert.deepEqual([totals.plays, games.length], [count, (await panel.status()).games.length]);
    // The host and one warm stage.
    await until(async () => (await panel.targets()).length === 2, 'the used stages to go');
    if (!baseline) return `${count} launches`;
    const last = await measure();
    const text = `${baseline.text} after launch ${BASELINE_LAUNCH}, and ${last.text} after launch ${count}`;
    assert.ok(last.memory <= baseline.memory * ALLOWED_GROWTH, text);
    return text;
  } finally {
    await panel.close();
  }
}
