import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataWithProbe } from '#tests/support/probe.ts';
import { recordScores } from '#tests/support/scores.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const service = await startService({ data: dataWithProbe() });
const { call, data } = service;
const backup = join(scratchFolder(), "it's a backup.zip");
afterAll(() => service.stop());

const stateOf = async ({ call }) => ({
  message: await call.getSetting('attract.message'),
  credits: (await call.status()).credits,
  games: (await call.status()).games.map(({ id }) => id),
  scores: (await call.scoreBoards(null)).flatMap(({ entries }) => entries.map(({ score }) => score)),
});
let saved: Awaited<ReturnType<typeof stateOf>>;

beforeAll(async () => {
  await call.setSetting('attract.message', 'saved');
  await call.addServiceCredit('credit');
  await recordScores(call, 'probe', [{ id: 'score', table: 'main', score: 77, player: 1 }]);
  saved = await stateOf(service);
  expect(await service.cli('backup', backup)).toMatchObject({ code: 0 });
});

test('a backup of a running cabinet makes an empty one the same, installed games included', async () => {
  const other = scratchFolder();
  expect(await upright(['restore', backup, '--data', other])).toMatchObject({ code: 0, stderr: '' });
  const restored = await startService({ data: other });
  expect(await stateOf(restored).finally(restored.stop)).toEqual(saved);
  expect(saved).toMatchObject({ message: 'saved', credits: 1, scores: [77], games: expect.arrayContaining(['probe']) });
});

test('a running cabinet takes a restore at once, keeps its credits, and can undo the restore', async () => {
  await call.setSetting('attract.message', 'later');
  await call.addServiceCredit('later');
  await call.clearScores(null, null);
  mkdirSync(join(data, 'plugins', 'later'));
  writeFileSync(join(data, 'plugins', 'later', 'manifest.json'), '{}');
  rmSync(join(data, 'plugins', 'probe', 'words.json'));

  const { replaced, books } = await call.restore(backup);
  saved = { ...saved, credits: 2 };
  expect([books, await stateOf(service)]).toEqual(['kept', saved]);
  expect(readdirSync(join(data, 'plugins'))).toEqual(['probe']);
  await call.restore(replaced);
  expect(await stateOf(service)).toMatchObject({ message: 'later', credits: 2, scores: [] });
  expect(readdirSync(join(data, 'plugins'))).toEqual(['later', 'probe']);
  await call.restore(backup);
  expect(await call.recentErrors()).toEqual([]);
});

const repacked = (change) => (bytes) => zipSync(change(unzipSync(bytes)), { level: 0 });
const withDatabase = (change) => repacked((files) => ({ 'cabinet.db': change(Buffer.from(files['cabinet.db'])) }));

function withOneLetterChanged(bytes) {
  const stored = Buffer.from(repacked((files) => files)(bytes));
  stored[stored.indexOf('"saved"') + 1]++;
  return stored;
}

test.each([
  ['empty', () => '', /not a backup/],
  ['cut short', (bytes) => bytes.subarray(0, -40), /not a backup/],
  ['changed in one letter', withOneLetterChanged, /cabinet.db is damaged/],
  ['some other zip', repacked(() => ({ 'notes.txt': new Uint8Array(1) })), /notes.txt does not belong/],
  ['without its database', repacked(({ 'cabinet.db': _, ...rest }) => rest), /no cabinet.db/],
  ['reaching out of its folder', repacked((files) => ({ ...files, 'plugins/../../x': new Uint8Array(1) })), /path/],
  ['holding a damaged database', withDatabase((bytes) => bytes.fill(0, 4096)), /cannot be restored/],
  ['from a newer version', withDatabase((bytes) => bytes.fill(99, 63, 64)), /newer Upright/],
])('a file that is %s is refused by name, and changes nothing', async (_, spoil, cause) => {
  const file = join(scratchFolder(), 'bad.zip');
  writeFileSync(file, spoil(readFileSync(backup)));
  const { message } = await call.restore(file).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toContain(file);
  expect(await stateOf(service)).toEqual(saved);
  expect(readdirSync(data).filter((name) => name.startsWith('restoring'))).toEqual([]);
});

test('a missing file, a missing folder and the live database are refused', async () => {
  const nowhere = join(scratchFolder(), 'no', 'such.zip');
  expect(await service.cli('restore', nowhere)).toMatchObject({ code: 1, stderr: expect.stringContaining('no such') });
  await expect(call.backUp(nowhere)).rejects.toThrow(`${nowhere} could not be written: no such file or directory`);
  await expect(call.backUp(join(data, 'cabinet.db'))).rejects.toThrow('in use by the cabinet');
});

test('a folder gets a backup with a name of its own', async () => {
  const folder = scratchFolder();
  const { stdout } = await service.cli('backup', folder);
  expect(readdirSync(folder).map((name) => `Saved ${join(folder, name)}\n`)).toEqual([stdout]);
});

test("the menu's backups in the data folder are kept to five", async () => {
  const folder = join(data, 'backups');
  for (let year = 2090; year < 2098; year++) writeFileSync(join(folder, `upright-${year}-01-01-000000.zip`), '');
  const name = await call.backUpInto(null);
  expect(readdirSync(folder).filter((file) => file.startsWith('upright-'))).toHaveLength(5);
  expect(existsSync(join(folder, name))).toBe(true);
});
