import { existsSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { backupsIn } from '#cabinet/backups/backup-shelf.ts';
import { Disk } from '#tests/soak/disk.ts';
import { dataWithProbe } from '#tests/support/probe.ts';
import { recordScores } from '#tests/support/scores.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

afterEach(() => void vi.useRealTimers());

function newDisk() {
  const disk = new Disk();
  onTestFinished(() => disk.stop());
  return disk;
}

const copiesIn = (data, prefix) => readdirSync(join(data, 'backups')).filter((name) => name.startsWith(prefix));

test('each restore keeps what it replaced', async () => {
  const disk = newDisk();
  const [backup, replaced] = [await disk.backUp(), []];
  for (const words of ['one', 'two']) {
    await disk.call.setSetting('attract.message', words);
    replaced.push((await disk.restore(backup)).replaced);
  }
  await disk.restore(replaced[0]);
  expect(await disk.call.getSetting('attract.message')).toBe('one');
});

test('cleared scores come back from the copy that was kept, even if they are cleared twice', async () => {
  const { call, cli, data, stop } = await startService({ data: dataWithProbe() });
  await recordScores(call, 'probe', [{ id: 'score', table: 'main', score: 77, player: 1 }]);
  await stop();
  for (const _ of [1, 2]) await cli('scores', 'clear', '--all');
  expect(copiesIn(data, 'before')).toEqual(['before-scores-deleted-1.db']);
  await cli('restore', join(data, 'backups', 'before-scores-deleted-1.db'));
  expect(JSON.parse((await cli('scores', '--json')).stdout)).toMatchObject([{ score: 77 }]);
});

test('resets in a row share one copy, and a refused import leaves none', async () => {
  const { call, data } = newDisk();
  await call.setSetting('attract.message', 'mine');
  await call.setSetting('sound.music', 5);
  for (const section of ['display', 'attract', 'sound']) await call.resetSettings(section);
  await expect(call.importSettings({ nonsense: 1 })).rejects.toThrow();
  expect(copiesIn(data.root, 'before')).toHaveLength(1);
});

test('a backup replaces only a backup, and only one that holds no more', async () => {
  const [disk, other, folder] = [newDisk(), newDisk(), scratchFolder()];
  const [notes, backup, link] = ['notes.txt', 'nightly.zip', 'link'].map((name) => join(folder, name));
  writeFileSync(notes, 'Buy fuses');
  await expect(disk.backUp(notes)).rejects.toThrow('not a backup');
  expect(readFileSync(notes, 'utf8')).toBe('Buy fuses');
  for (const _ of [1, 2]) await disk.insert(1).then(() => disk.backUp(backup));
  await expect(other.backUp(backup)).rejects.toThrow('books that this cabinet lacks');
  expect(await other.call.summariseBackup(backup)).toEqual({ own: false, takings: 50, books: 'restored' });
  symlinkSync(disk.data.path('cabinet.db'), link);
  await expect(disk.restore(link)).rejects.toThrow('in use by the cabinet');
});

test('a missing folder and a mistyped --data are refused, and nothing is made', async () => {
  const [disk, cwd] = [new Disk(), scratchFolder()];
  disk.stop();
  const refusal = (words) => ({ code: 1, stderr: expect.stringContaining(words) });
  expect(await upright(['backup', 'usb/', '--data', disk.data.root], { cwd })).toMatchObject(refusal('no folder'));
  expect(await upright(['backup', 'a.zip', '--data', 'typo'], { cwd })).toMatchObject(refusal('no cabinet'));
  expect(readdirSync(cwd)).toEqual([]);
});

test('the command says which kind of restore it has done', async () => {
  const restore = (...flags) =>
    upright(['restore', 'tests/fixtures/format-4/backup.zip', '--data', scratchFolder(), ...flags]);
  expect((await restore()).stdout).toMatch(/carries on as the cabinet.*a second cabinet.*audits subtract/s);
  expect((await restore('--second-cabinet')).stdout).toContain('keeps its own books');
});

test('a backup is dated by what it records, and none is lost to a clock that stands in 1970', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: 5000 });
  const [disk, folder] = [newDisk(), scratchFolder()];
  const names = [await disk.call.backUpInto(folder), await disk.call.backUpInto(folder)];
  expect(new Set(names.filter((name) => existsSync(join(folder, name)))).size).toBe(2);
  const old = join(folder, 'upright-old.zip');
  writeFileSync(old, readFileSync('tests/fixtures/format-4/backup.zip'));
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 2e9, 2e9);
  const times = (await backupsIn(folder, 'Stick')).map(({ time }) => time).sort((a, b) => a - b);
  expect([times[0], times[1], new Date(times[2]).toDateString()]).toEqual([5000, 5000, 'Sat Jan 02 2027']);
});
