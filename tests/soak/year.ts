import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { fillBooks } from '#tests/support/books.ts';
import { cpuMs } from '#tests/support/process-tree.ts';
import { recordScores } from '#tests/support/scores.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

/** More than a table keeps. */
const SCORES_PER_TABLE = 220;
const INSTANT_MS = 100;
const TRIES = 5;

async function fillScores({ call }) {
  for (const { game, table } of await call.scoreBoards(null)) {
    const score = (_, index) => ({ id: crypto.randomUUID(), table: table.id, score: index, player: 1 });
    await recordScores(call, game, Array.from({ length: SCORES_PER_TABLE }, score));
  }
}

async function best(ask) {
  const times = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const start = performance.now();
    await ask();
    times.push(performance.now() - start);
  }
  return Math.round(Math.min(...times));
}

async function measure(plays, withScores) {
  const data = scratchFolder();
  if (plays > 0) await fillBooks(data, plays);
  const filling = await startService({ data });
  if (withScores) await fillScores(filling);
  await filling.stop();
  const { call, child, stop } = await startService({ data });
  try {
    await call.status();
    const start = cpuMs(child.pid);
    assert.equal((await call.books()).lifetime.totals.plays ?? 0, plays);
    const [books, scores] = [await best(() => call.books()), await best(() => call.scoreBoards('tautology'))];
    return { start, books, scores, size: statSync(join(data, 'cabinet.db')).size / 2 ** 20 };
  } finally {
    await stop();
  }
}

/** A year of plays, and ten times that, beside a new cabinet. With a handful, only the sums are checked. */
export default async function year(plays) {
  if (plays < 10_000) return JSON.stringify(await measure(plays, false));
  const fresh = await measure(0, false);
  const lines = [`new: start ${fresh.start} ms of CPU`];
  for (const count of [plays, 10 * plays]) {
    const { start, books, scores, size } = await measure(count, true);
    const line = `${count} plays: start ${start} ms of CPU, books ${books} ms, scores ${scores} ms, ${size.toFixed(1)} MB`;
    assert.ok(
      start <= fresh.start + 2 * INSTANT_MS && books <= INSTANT_MS && scores <= INSTANT_MS,
      `${lines[0]}; ${line}`,
    );
    lines.push(line);
  }
  return lines.join('; ');
}
