import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { booksAuditor } from '#cabinet/money/auditor.ts';
import { ENTRIES_KEPT, FOLDED_AT_ONCE, LedgerStore } from '#cabinet/money/ledger-store.ts';
import { Database } from '#cabinet/storage/database.ts';
import { lockFolder } from '#cabinet/storage/folder-lock.ts';
import { listSnapshots, takeSnapshot } from '#cabinet/storage/snapshots.ts';
import { Disk, flipped, spoil } from '#tests/soak/disk.ts';
import { recordScores } from '#tests/support/scores.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

beforeEach(() => void vi.spyOn(console, 'error').mockImplementation(() => {}));

const takingsOf = async ({ call }) => (await call.books()).lifetime.totals.takings1;

/** After the last place that has the text, since an earlier one may be what SQLite has left in free space. */
/** Wherever the text stands, since a page's free space may hold an old copy of it that nothing reads. */
const flipAfter = (text) => (bytes) => {
  expect(bytes.includes(text)).toBe(true);
  let changed = bytes;
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text, at + 1))
    changed = flipped(changed, at + text.length);
  return changed;
};

/** Sixty coins that a copy holds, and five that it does not. */
async function busyDisk() {
  const disk = new Disk();
  onTestFinished(() => disk.stop());
  await disk.call.setSetting('coins.freePlay', false);
  await disk.insert(60);
  await disk.copy();
  await disk.insert(5);
  await disk.call.setSetting('attract.message', 'late');
  return disk;
}

test.each([
  ['cabinet.db-wal', 'has a flipped bit', (bytes) => flipped(bytes, 30_000)],
  ['cabinet.db-wal', 'is cut', (bytes) => bytes.subarray(0, -100)],
  ['cabinet.db-wal', 'is deleted', () => null],
  ['cabinet.db', 'is deleted', () => null],
])('when %s %s after a kill, everything comes back and the operator is told', async (name, _, change) => {
  const disk = await busyDisk();
  disk.kill();
  spoil(disk.data.path(name), change);
  disk.start();
  expect(await takingsOf(disk)).toBe(65 * 25);
  expect(await disk.call.getSetting('')).toMatchObject({ coins: { freePlay: false }, attract: { message: 'late' } });
  expect(await disk.alerts()).toMatch(/database was (damaged|missing).*Nothing was lost/s);
});

test('with the journal gone as well, the copy comes back and the alert says that later coins are lost', async () => {
  const disk = await busyDisk();
  disk.kill();
  for (const name of ['cabinet.db-wal', 'changes.journal']) rmSync(disk.data.path(name));
  disk.start();
  expect([await takingsOf(disk), await disk.alerts()]).toEqual([1500, expect.stringMatching(/coins.* are lost/)]);
});

test('with the log, the journal and the copy all gone, the operator is still told', async () => {
  const disk = await busyDisk();
  disk.kill();
  for (const name of disk.files().filter((one) => one !== 'cabinet.db')) rmSync(disk.data.path(name));
  disk.start();
  expect(await disk.alerts()).toMatch(/journal of changes was missing.*is lost/);
});

test('changes that fold the ledger are played again too', async () => {
  const disk = await busyDisk();
  const database = disk.service.get(Database);
  database.run(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${ENTRIES_KEPT + FOLDED_AT_ONCE - 67})
    INSERT INTO ledger SELECT NULL, i, 0, 'end', NULL, '{}' FROM n`);
  await disk.copy();
  await disk.insert(5);
  expect(disk.ledger.entries()[0].kind).toBe('carried forward');
  disk.kill();
  rmSync(disk.data.path('cabinet.db'));
  disk.start();
  expect([await takingsOf(disk), await disk.alerts()]).toEqual([70 * 25, expect.stringContaining('Nothing was lost')]);
});

test.each([
  ['a digit of the credits', flipAfter('{"purse":{"credits":')],
  ['a letter of the credits', flipAfter('{"purse":{"cr')],
  ['a digit of an entry', flipAfter('coin{"coins1":1,"takings1":')],
])('%s that has changed is noticed and put right', async (_, change) => {
  const disk = await busyDisk();
  const before = await disk.call.books();
  disk.stop();
  spoil(disk.data.path('cabinet.db'), change);
  disk.start();
  expect([await disk.call.books(), await disk.alerts()]).toEqual([before, expect.stringContaining('was damaged')]);
});

test("a changed letter in a score's name is noticed and put right", async () => {
  const disk = await busyDisk();
  const [{ table }] = await disk.call.scoreBoards('tautology');
  await recordScores(disk.call, 'tautology', [{ id: 'one', table: table.id, score: 0.1, player: 1, name: 'Zelda' }]);
  const before = await disk.call.scoreBoards('tautology');
  disk.stop();
  spoil(disk.data.path('cabinet.db'), flipAfter('Zel'));
  disk.start();
  expect(await disk.call.scoreBoards('tautology')).toEqual(before);
  expect(await disk.alerts()).toMatch(/was damaged.*Nothing was lost/s);
});

test('a coin that comes while the ledger cannot be read is booked, and once', async () => {
  const disk = await busyDisk();
  const unreadable = vi.spyOn(disk.service.get(LedgerStore), 'has').mockImplementation(() => {
    throw new Error('disk I/O error');
  });
  await disk.insert(1);
  unreadable.mockRestore();
  disk.kill();
  disk.start();
  expect([await takingsOf(disk), await disk.alerts()]).toEqual([66 * 25, '']);
});

test.each([
  ['credits', flipAfter('"purse":{"credits":')],
  ['totals', flipAfter('lifetime/all{"coins1":5,"takings1":1')],
])('books of format 4 with wrong %s and no copy are mended, and the rest is kept', async (_, change) => {
  const folder = scratchFolder();
  cpSync('tests/fixtures/format-4/data/cabinet.db', join(folder, 'cabinet.db'));
  spoil(join(folder, 'cabinet.db'), change);
  const disk = new Disk(folder);
  onTestFinished(() => disk.stop());
  expect(await disk.call.books()).toMatchObject({ credits: 7, change: 25, lifetime: { totals: { takings1: 125 } } });
  expect([await disk.call.getSetting('sound.music'), await disk.alerts()]).toEqual([
    35,
    expect.stringContaining('did not add up'),
  ]);
});

test('a copy is not replaced by books that do not add up, nor by an earlier state', async () => {
  const disk = await busyDisk();
  const earlier = join(scratchFolder(), 'earlier.db');
  copyFileSync(listSnapshots(disk.data)[0], earlier);
  await disk.copy();
  const good = readFileSync(listSnapshots(disk.data)[0]);
  disk.service.get(Database).exec('DELETE FROM ledger WHERE sequence = 3');
  await expect(takeSnapshot(disk.data, booksAuditor)).rejects.toThrow('totals differ');
  disk.stop();
  copyFileSync(earlier, disk.data.path('cabinet.db'));
  await expect(takeSnapshot(disk.data, booksAuditor)).rejects.toThrow('holds less');
  expect(listSnapshots(disk.data).map((file) => readFileSync(file).equals(good))).toEqual([true]);
  disk.start();
});

test("another cabinet's database put in its place is used, with an alert, and the copies of its own are kept", async () => {
  const [disk, other] = [await busyDisk(), new Disk()];
  await disk.copy();
  for (const one of [disk, other]) one.stop();
  copyFileSync(other.data.path('cabinet.db'), disk.data.path('cabinet.db'));
  disk.start();
  expect([await takingsOf(disk), await disk.alerts()]).toEqual([0, expect.stringContaining('replaced by another')]);
  await disk.restore(listSnapshots(disk.data)[1]);
  expect(await takingsOf(disk)).toBe(65 * 25);
});

test.each([
  ['its database', (data) => readdirSync(data).filter((name) => name.startsWith('cabinet.db'))],
  ['its whole folder', () => ['']],
])('a running cabinet that has %s deleted loses no coin, and can still be reached', async (_, namesIn) => {
  const service = await startService();
  const { call, data } = service;
  onTestFinished(() => service.stop());
  await call.insertCoin('before', 1);
  for (const name of namesIn(data)) rmSync(join(data, name), { recursive: true });
  for (let coin = 0; coin < 20; coin++) expect(await call.insertCoin(`after-${coin}`, 1)).toBe(true);
  expect((await service.cli('status')).stdout).toContain('were deleted while the cabinet ran');
  expect([existsSync(join(data, 'running.json')), lockFolder(new DataFolder(data))]).toEqual([true, null]);
  await service.stop('SIGKILL');
  const next = await startService({ data });
  onTestFinished(() => next.stop());
  expect(await takingsOf(next)).toBe(21 * 25);
});
