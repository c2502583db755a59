import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { booksAuditor } from '#cabinet/money/auditor.ts';
import { CabinetDatabase } from '#cabinet/storage/cabinet-database.ts';
import { Database } from '#cabinet/storage/database.ts';
import { KeptValues } from '#cabinet/storage/kept-values.ts';
import { RECOVERY_NOTE } from '#cabinet/storage/notes.ts';
import { listSnapshots, takeSnapshot } from '#cabinet/storage/snapshots.ts';
import { textOf } from '#core/messages/text.ts';
import { flipped } from '#tests/soak/disk.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const PAGE = 4096;
const original = scratchFolder();
beforeAll(async () => void (await upright(['config', 'set', 'attract.message', 'kept', '--data', original])));
afterEach(() => void vi.useRealTimers());

function copyOfCabinet() {
  const data = new DataFolder(scratchFolder());
  cpSync(original, data.root, { recursive: true });
  vi.spyOn(console, 'error').mockImplementation(() => {});
  return { data, file: data.path('cabinet.db') };
}

function reopen(data) {
  const database = new CabinetDatabase(data, booksAuditor);
  const kept = new KeptValues(database);
  const note = kept.get(...RECOVERY_NOTE);
  const found = { message: kept.get('settings', 'attract.message')?.value, note: note && textOf(note) };
  database.finish();
  return found;
}

const DAMAGES = {
  empty: () => Buffer.alloc(0),
  'cut short': (bytes) => bytes.subarray(0, bytes.length / 2),
  'filled with NUL bytes': (bytes) => Buffer.alloc(bytes.length),
  'wiped in its last page': (bytes) => bytes.fill(0, bytes.length - PAGE),
  'garbled in one value': (bytes) => bytes.fill('\0', bytes.indexOf('"kept"'), bytes.indexOf('"kept"') + 1),
  'changed in one letter of a setting': (bytes) => flipped(bytes, bytes.indexOf('"kept"') + 1),
  'changed in the name of a column': (bytes) => flipped(bytes, bytes.indexOf('times_best')),
  ...Object.fromEntries(
    [18, 47, 60, 63].flatMap((at) =>
      [1, 255].map((bits) => [`flipped by ${bits} in header byte ${at}`, (bytes) => flipped(bytes, at, bits)]),
    ),
  ),
  'some other file': () => Buffer.from('not a database\n'.repeat(500)),
};

test.each(Object.entries(DAMAGES))('a database that is %s is set aside for the last good copy', (_, damage) => {
  const { data, file } = copyOfCabinet();
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(reopen(data)).toEqual({ message: 'kept', note: expect.stringContaining(data.path('damaged')) });
  const [shelf, ...more] = readdirSync(data.path('damaged'));
  expect(readFileSync(data.path('damaged', shelf, 'cabinet.db')).equals(damaged)).toBe(true);
  expect(more).toEqual([]);
});

test('a sound database is left alone, and a missing one comes back', () => {
  const { data, file } = copyOfCabinet();
  expect(reopen(data)).toEqual({ message: 'kept', note: undefined });
  rmSync(file);
  expect(reopen(data)).toEqual({ message: 'kept', note: expect.stringContaining('missing') });
});

test('a damaged copy is passed over, and with none the cabinet starts anew and says so', () => {
  const { data, file } = copyOfCabinet();
  writeFileSync(data.path('backups', 'auto-000009-2000-01-01.db'), Buffer.alloc(PAGE));
  writeFileSync(file, '');
  expect(reopen(data).message).toBe('kept');
  const bare = copyOfCabinet();
  rmSync(bare.data.path('backups'), { recursive: true });
  writeFileSync(bare.file, '');
  expect(reopen(bare.data)).toEqual({ message: undefined, note: expect.stringContaining('no good copy') });
});

test('the operator is told, over restarts, until the alert is dismissed', async () => {
  const { data, file } = copyOfCabinet();
  writeFileSync(file, '');
  expect(await upright(['config', 'get', 'attract.message', '--data', data.root])).toMatchObject({
    stdout: '"kept"\n',
    stderr: expect.stringContaining('The database was damaged'),
  });
  const { call, stop } = await startService({ data: data.root });
  onTestFinished(() => stop());
  expect((await call.status()).alerts).toEqual([expect.stringContaining('The database was damaged')]);
  await call.dismissAlert('recovery');
  expect((await call.status()).alerts).toEqual([]);
});

test('damage that appears while the cabinet runs is mended without a person', async () => {
  const { data, file } = copyOfCabinet();
  const { call, stop } = await startService({ data: data.root });
  onTestFinished(() => stop());
  writeFileSync(file, readFileSync(file).fill(0, PAGE), { flag: 'r+' });
  await expect
    .poll(async () => (await call.status()).alerts, { interval: 500 })
    .toEqual([expect.stringContaining('was damaged')]);
  expect(await call.getSetting('attract.message')).toBe('kept');
});

test('data from a newer version is refused untouched', async () => {
  const { data, file } = copyOfCabinet();
  const database = new Database(file);
  database.exec('PRAGMA user_version = 999');
  database.close();
  const before = [readFileSync(file), statSync(file).mtimeMs];
  const { code, stderr } = await upright(['start', '--display', 'none', '--port', '0', '--data', data.root]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringContaining(`${file} was written by a newer`) });
  expect([readFileSync(file), statSync(file).mtimeMs]).toEqual(before);
  expect(existsSync(data.path('damaged'))).toBe(false);
});

test('one copy is kept for each of the last seven days, whichever way the clock jumps', async () => {
  const { data } = copyOfCabinet();
  vi.useFakeTimers({ toFake: ['Date'] });
  for (const [year, day] of [...[1, 2, 3, 4, 5, 6, 7, 7, 8].map((day) => [2040, day]), [1970, 2]]) {
    vi.setSystemTime(new Date(year, 0, day, 12));
    await takeSnapshot(data, booksAuditor);
  }
  const dates = listSnapshots(data).map((file) => file.slice(-13, -3));
  expect(dates).toEqual(['1970-01-02', ...[8, 7, 6, 5, 4, 3].map((day) => `2040-01-0${day}`)]);
  expect(readdirSync(join(data.root, 'backups'))).toHaveLength(7);
});

test('a damaged database never replaces a good copy', async () => {
  const { data, file } = copyOfCabinet();
  const [copy] = listSnapshots(data);
  const good = readFileSync(copy);
  writeFileSync(file, DAMAGES['garbled in one value'](readFileSync(file)));
  await expect(takeSnapshot(data, booksAuditor)).rejects.toThrow();
  expect(listSnapshots(data)).toEqual([copy]);
  expect(readFileSync(copy).equals(good)).toBe(true);
});
