import { readdirSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Database, DiskTrouble } from '#cabinet/storage/database.ts';
import { MIGRATIONS } from '#cabinet/storage/migrations/index.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

function openFiles(pid, folder) {
  const target = (descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`);
    } catch {
      return '';
    }
  };
  return readdirSync(`/proc/${pid}/fd`)
    .map(target)
    .filter((path) => path.startsWith(folder))
    .map((path) => path.slice(folder.length + 1))
    .sort();
}

test('a closed database leaves no descriptor, even after a statement has failed', async () => {
  const folder = scratchFolder();
  const database = new Database(join(folder, 'a.db'));
  database.exec('PRAGMA journal_mode = WAL; CREATE TABLE rows (id PRIMARY KEY)');
  database.run('INSERT INTO rows VALUES (?)', 1);
  expect(() => database.run('INSERT INTO rows VALUES (?)', 1)).toThrow('UNIQUE');
  await database.copyInBackground(join(folder, 'copy.db'));
  expect(openFiles(process.pid, folder)).toEqual(['a.db', 'a.db-shm', 'a.db-wal']);
  database.close();
  expect(openFiles(process.pid, folder)).toEqual([]);
});

test('every table has a primary key, without which its changes would miss the journal', () => {
  const database = new Database(':memory:');
  database.exec(MIGRATIONS.join(''));
  const keyless = `SELECT name FROM sqlite_schema t WHERE type = 'table'
    AND NOT EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE pk)`;
  expect(database.all(keyless)).toEqual([]);
});

test('a file that cannot be made is trouble with the disk', () => {
  expect(() => new Database(join(scratchFolder(), 'no', 'such.db'))).toThrow(DiskTrouble);
});

test('after a restart and a restore, a reader from outside costs no credit', async () => {
  const { call, data, child, stop } = await startService();
  onTestFinished(() => stop());
  const backup = join(scratchFolder(), 'backup.zip');
  await call.backUp(backup);
  await call.endRun('restart');
  await call.restore(backup);
  await call.addServiceCredit('before');
  expect(openFiles(child.pid, data).filter((name) => name.startsWith('cabinet.db'))).toEqual([
    'cabinet.db',
    'cabinet.db-shm',
    'cabinet.db-wal',
  ]);
  const outsider = new Database(join(data, 'cabinet.db'));
  outsider.all('SELECT * FROM ledger');
  outsider.close();
  await call.addServiceCredit('after');
  await stop('SIGKILL');
  const next = await startService({ data });
  onTestFinished(() => next.stop());
  expect(await next.call.status()).toMatchObject({ credits: 2, alerts: [] });
});
