import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { ENTRIES_KEPT, FOLDED_AT_ONCE, storeIn } from '#cabinet/money/ledger-store.ts';
import { Database } from '#cabinet/storage/database.ts';
import { Disk } from '#tests/soak/disk.ts';
import { scratchFolder } from '#tests/support/service.ts';

afterEach(() => void vi.useRealTimers());

async function diskWith(coins, folder = undefined) {
  const disk = new Disk(folder);
  onTestFinished(() => disk.stop());
  await disk.call.setSetting('coins', { freePlay: false, chute1: 25, chute2: 1000, creditPrice: 25 });
  await disk.insert(coins);
  return disk;
}

async function takingsOf({ call }, span = 'lifetime') {
  const { takings1, takings2 } = (await call.books())[span].totals;
  return takings1 + takings2;
}
const idOf = async ({ call }) => (await call.systemFacts()).cabinetId;
const allOf = async ({ call }) => [await call.books(), await call.ledgerEntries()];

async function play({ call }) {
  const id = crypto.randomUUID();
  expect(await call.beginPlay({ id, game: 'tautology', players: 1 })).toBe(true);
  await call.endPlay(id, { ending: 'finished', seconds: 60 });
}

function runUntilFolded(disk) {
  const store = storeIn(disk.service.get(Database));
  const state = store.open();
  const entry = () => ({ id: crypto.randomUUID(), at: 0, kind: 'end', game: null, amounts: {} });
  const entries = Array.from({ length: ENTRIES_KEPT + FOLDED_AT_ONCE }, entry);
  for (const one of entries) state.add(one);
  store.save(entries, state);
  disk.restart();
}

/** $10 by January and $110 by February. */
async function oldDisk() {
  const disk = await diskWith(0);
  await disk.insert(1, 2);
  const january = await disk.backUp();
  await disk.insert(10, 2);
  return { disk, january, february: await disk.backUp() };
}

test.each([
  ['an earlier backup of its own', 3, () => {}],
  ['a backup from before its first coin', 0, () => {}],
  ['a backup from before the oldest entry that it still has', 3, runUntilFolded],
])('a cabinet keeps its books and credits through %s', async (_, coins, history) => {
  const disk = await diskWith(coins);
  const backup = await disk.backUp();
  history(disk);
  await disk.insert(2);
  await play(disk);
  await disk.call.clearBooks('cleared');
  const before = await allOf(disk);
  expect(await disk.restore(backup)).toMatchObject({ own: true, books: 'kept' });
  expect(await allOf(disk)).toEqual(before);
});

test('a cabinet whose coins are all in the backup gets the books of the backup', async () => {
  const [{ disk: old, january, february }, disk] = [await oldDisk(), await diskWith(0)];
  for (const backup of [january, february]) expect(await disk.restore(backup)).toMatchObject({ books: 'restored' });
  expect(await allOf(disk)).toEqual(await allOf(old));
});

test.each([
  ['January, February', 0],
  ['February, January', 0],
  ['January, February, January, February', -30],
  ['February', -20_000],
])('a new disk with a test coin comes to $110.25 after %s, with its clock %i days out', async (order, days) => {
  const { disk: old, ...backups } = await oldDisk();
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + days * 86_400_000 });
  const disk = await diskWith(1);
  for (const month of order.toLowerCase().split(', ')) await disk.restore(backups[month]);
  expect([await takingsOf(disk), await idOf(disk), await disk.alerts()]).toEqual([11_025, await idOf(old), '']);
  expect(await disk.call.backUpInto(null)).toMatch(/^upright-/);
});

test('a new disk adds its credits and change to those of the backup', async () => {
  const [old, disk] = [await diskWith(5), await diskWith(0)];
  await disk.call.setSetting('coins.chute2', 10);
  await disk.insert(6, 2);
  await play(disk);
  expect(await disk.restore(await old.backUp())).toMatchObject({ own: false, books: 'joined' });
  expect(await disk.call.books()).toMatchObject({
    credits: 6,
    change: 10,
    lifetime: { totals: { takings1: 125, takings2: 60, bought: 7, spent: 1, earnings: 25 } },
  });
  await disk.call.clearCredits('cleared');
  expect((await disk.call.books()).lifetime.totals.moneyCleared).toBe(125 + 60 - 25);
});

test('money that was collected between two restores stays out of the period', async () => {
  const [{ january, february }, disk] = [await oldDisk(), await diskWith(1)];
  await disk.restore(january);
  await disk.call.clearBooks('collected');
  await disk.restore(february);
  expect([await takingsOf(disk), await takingsOf(disk, 'period')]).toEqual([11_025, 10_000]);
});

test('a play that was under way in the backup is not refunded', async () => {
  const [old, disk] = [await diskWith(1), await diskWith(0)];
  await old.call.beginPlay({ id: 'play', game: 'tautology', players: 1 });
  await disk.restore(await old.backUp());
  expect([disk.ledger.till.plays, disk.ledger.till.purse.credits]).toEqual([[], 0]);
});

test('a second cabinet gets everything but the books and the id', async () => {
  const [first, second] = [await diskWith(9), await diskWith(1)];
  await first.call.setSetting('attract.message', 'first');
  const before = [await allOf(second), await idOf(second)];
  await second.restore(await first.backUp(), 'second cabinet');
  expect([await allOf(second), await idOf(second)]).toEqual(before);
  expect(await second.call.getSetting('attract.message')).toBe('first');
});

test("a cabinet at work asks before it takes another disk's books", async () => {
  const [{ january }, disk] = [await oldDisk(), await diskWith(201)];
  await expect(disk.restore(january)).rejects.toThrow(/--same-cabinet.*--second-cabinet.*Nothing was changed/s);
  await disk.restore(january, 'same cabinet');
  expect(await takingsOf(disk)).toBe(201 * 25 + 1000);
});

test('a disk that was put back from an image keeps its coins beside those of a later backup', async () => {
  const disk = await diskWith(4);
  const image = disk.image();
  await disk.insert(10);
  const backup = await disk.backUp();
  disk.stop();
  disk.flash(image);
  disk.start();
  await disk.insert(2);
  for (const _ of [1, 2]) await disk.restore(backup);
  expect(await takingsOf(disk)).toBe(16 * 25);
});

test('a backup of format 4 is known as part of books that have since folded their first entry away', async () => {
  const folder = scratchFolder();
  cpSync('tests/fixtures/format-4/data/cabinet.db', join(folder, 'cabinet.db'));
  const database = new Database(join(folder, 'cabinet.db'));
  database.exec(`INSERT OR REPLACE INTO ledger
    SELECT sequence, 'carried-forward', at, 'carried forward', game, amounts FROM ledger WHERE sequence = 1`);
  database.close();
  const disk = await diskWith(0, folder);
  expect(await disk.restore('tests/fixtures/format-4/backup.zip')).toMatchObject({ own: true, books: 'kept' });
});

test("another cabinet's books can be taken out again, and put back", async () => {
  const { disk: first, january, february } = await oldDisk();
  const second = await diskWith(1);
  await expect(second.call.subtractBooks(february)).rejects.toThrow("None of them are in this cabinet's books");
  await expect(first.call.subtractBooks(february)).rejects.toThrow('It was made on this cabinet');
  await second.restore(february);
  await second.insert(2);
  for (let count = 0; count < 4; count++) await play(second);

  const { takings, replaced } = await second.call.subtractBooks(january);
  second.restart();
  expect([takings, await second.alerts()]).toEqual([11_000, '']);
  const totals = { takings1: 75, takings2: 0, plays: 4, service: 1, earnings: 75 };
  expect(await second.call.books()).toMatchObject({ credits: 0, lifetime: { totals } });
  expect(await idOf(second)).not.toBe(await idOf(first));
  await second.restore(replaced);
  expect(await takingsOf(second)).toBe(11_075);
});
