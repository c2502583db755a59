import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { Database } from '#cabinet/storage/database.ts';
import { Random } from '#core/sdk/rules/random.ts';
import { dataWithProbe } from '#tests/support/probe.ts';
import { recordScores } from '#tests/support/scores.ts';
import { scratchFolder, startService, UPRIGHT } from '#tests/support/service.ts';

/** A table keeps 200 scores, and each new one here is the best so far. */
const SCORES_CHECKED = 150;
const LONGEST_LIFE_MS = 400;

/** Works on a copy, so that the next start meets what the kill left. */
function readAfterKill(data, read) {
  const copy = join(scratchFolder(), 'cabinet.db');
  for (const part of ['', '-wal']) {
    if (existsSync(join(data, `cabinet.db${part}`))) copyFileSync(join(data, `cabinet.db${part}`), copy + part);
  }
  const database = new Database(copy);
  read(database);
  database.close();
}

async function killWhileStarting(data, afterMs) {
  const env = { ...process.env, UPRIGHT_DEVICE_ROOT: data };
  const args = [UPRIGHT, 'start', '--data', data, '--display', 'none', '--port', '0'];
  const child = spawn(process.execPath, args, { env, stdio: 'ignore' });
  await delay(afterMs);
  child.kill('SIGKILL');
  await once(child, 'exit');
}

/** Kills the service while it writes. As the host does, each writer repeats the call that was cut off. */
export default async function kills(count, seed) {
  const [data, random] = [dataWithProbe(), new Random(seed)];
  const done = { coins: 0, scores: 0, settings: 0 };
  let table: string;
  const writes = {
    coins: async (call, number) => assert.equal(await call.insertCoin(`coin-${number}`, 1), true),
    scores: (call, number) => recordScores(call, 'probe', [{ id: `score-${number}`, table, score: number, player: 1 }]),
    settings: (call, number) => call.setSetting('attract.message', String(number)),
  };

  for (let kill = 0; kill <= count; kill++) {
    if (random.chance(0.2)) await killWhileStarting(data, random.float() * LONGEST_LIFE_MS);
    const { call, stop } = await startService({ data });
    try {
      table ??= (await call.scoreBoards('probe'))[0].table.id;
      const stored = {
        coins: (await call.books()).lifetime.totals.coins1 ?? 0,
        settings: Number(await call.getSetting('attract.message')),
      };
      for (const [kind, value] of Object.entries(stored))
        assert.ok(
          [0, 1].includes(value - done[kind]),
          `${done[kind]} ${kind} were acknowledged, and ${value} are stored.`,
        );
      // A first write loads the validators, and the kill should fall among writes.
      for (const [kind, write] of Object.entries(writes)) await write(call, ++done[kind]);
      assert.equal((await call.books()).lifetime.totals.coins1, done.coins);
      if (kill === count) break;

      const writing = Object.entries(writes).map(async ([kind, write]) => {
        for (; ; done[kind]++) await write(call, done[kind] + 1);
      });
      const ends = Promise.allSettled(writing);
      await delay(random.float() * LONGEST_LIFE_MS);
      await stop('SIGKILL');
      for (const end of await ends) assert.match(end.reason.message, /fetch failed|terminated|rpc is closed/);
      readAfterKill(data, (database) => {
        assert.equal(database.value('PRAGMA integrity_check'), 'ok');
        const [from, to] = [Math.max(1, done.scores - SCORES_CHECKED), done.scores];
        assert.equal(
          database.value(`SELECT count(*) FROM scores WHERE score BETWEEN ${from} AND ${to}`),
          to - from + 1,
        );
      });
    } finally {
      await stop();
    }
  }
  assert.ok(!existsSync(join(data, 'damaged')), 'A database was set aside.');
  return `${count} kills among ${done.coins} coins, ${done.scores} scores and ${done.settings} settings; none lost or doubled`;
}
