import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { findSpareFolder } from '#cabinet/storage/spare-folder.ts';
import { scratchFolder, startService, UPRIGHT, upright } from '#tests/support/service.ts';

/** Root writes wherever it likes, unless it gives that right up. */
const AS_A_USER = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override', '--inh-caps=-dac_override'] : [];
const coinsOf = async ({ call }) => (await call.books()).lifetime.totals.coins1;

async function paidCabinet() {
  const data = scratchFolder();
  await upright(['config', 'set', 'coins.freePlay', 'false', '--data', data]);
  onTestFinished(() => rmSync(findSpareFolder(new DataFolder(data)) ?? data, { recursive: true }));
  return data;
}

async function playsOnAndCatchesUp(service, mend) {
  const { call } = service;
  onTestFinished(() => service.stop());
  expect(await call.insertCoin('coin', 1)).toBe(false);
  expect(await call.beginPlay({ id: 'play', game: 'tautology', players: 1 })).toBe(true);
  await expect(call.setSetting('sound.music', 5)).rejects.toThrow('The disk is full, read-only or failing.');
  expect((await service.cli('status')).stdout).toMatch(/Alert: The disk of .* Play goes on/);
  mend();
  await expect.poll(async () => (await call.status()).alerts).toEqual([]);
  await service.stop('SIGKILL');
  const next = await startService({ data: service.data });
  onTestFinished(() => next.stop());
  expect(await coinsOf(next)).toBe(1);
}

test('on a read-only folder it starts, plays, tells the operator and catches up', async () => {
  const data = await paidCabinet();
  execFileSync('chmod', ['-R', 'a-w', data]);
  const service = await startService({ data, program: [...AS_A_USER, process.execPath, UPRIGHT] });
  await playsOnAndCatchesUp(service, () => execFileSync('chmod', ['-R', 'u+w', data]));
});

test('a cabinet that stops before its disk is mended says what the books lack', async () => {
  const service = await startService({ data: await paidCabinet() });
  execFileSync('prlimit', [`--pid=${service.child.pid}`, '--fsize=0:']);
  for (const id of ['one', 'two']) await service.call.insertCoin(id, 1);
  await service.stop();
  await expect.poll(service.output).toContain('is lost: {"coins1":2,"takings1":50');
});

/** Two coins, of which one has been spent on a game that the kill cuts off. */
async function holdAndKill(service, whileHeld = async () => {}) {
  onTestFinished(() => service.stop());
  for (const id of ['one', 'two']) expect(await service.call.insertCoin(id, 1)).toBe(false);
  await service.call.beginPlay({ id: 'play', game: 'tautology', players: 1 });
  await whileHeld();
  await service.stop('SIGKILL');
}

async function expectEachCoinOnce(data) {
  const next = await startService({ data });
  onTestFinished(() => next.stop());
  // The page sends a coin until it hears that it is saved.
  expect(await next.call.insertCoin('two', 1)).toBe(true);
  expect(await next.call.books()).toMatchObject({ credits: 2, lifetime: { totals: { coins1: 2, refunded: 1 } } });
  return next;
}

test('coins held on a full disk outlive a power cut', async () => {
  const data = await paidCabinet();
  const service = await startService({ data });
  // No file can grow past this, and the log has.
  for (const music of [1, 2, 3]) await service.call.setSetting('sound.music', music * 5);
  execFileSync('prlimit', [`--pid=${service.child.pid}`, '--fsize=4000:']);
  await holdAndKill(service);
  rmSync(findSpareFolder(new DataFolder(data)), { recursive: true });
  await expectEachCoinOnce(data);
});

test('coins held on a read-only disk outlive a kill, and a backup of them adds none', async () => {
  const data = await paidCabinet();
  execFileSync('chmod', ['-R', 'a-w', data]);
  const service = await startService({ data, program: [...AS_A_USER, process.execPath, UPRIGHT] });
  const backup = join(scratchFolder(), 'held.zip');
  await holdAndKill(service, () => service.call.backUp(backup));
  execFileSync('chmod', ['-R', 'u+w', data]);
  const { call } = await expectEachCoinOnce(data);
  expect(await call.summariseBackup(backup)).toMatchObject({ takings: 50, books: 'kept' });
});

test('when the disk stops taking writes it plays on, tells the operator and catches up', async () => {
  const service = await startService({ data: await paidCabinet() });
  const limitFiles = (size) => execFileSync('prlimit', [`--pid=${service.child.pid}`, `--fsize=${size}:`]);
  limitFiles(0);
  await playsOnAndCatchesUp(service, () => limitFiles('unlimited'));
});

test('coins that the disk has not taken outlive Restart, and are in a backup', async () => {
  const data = await paidCabinet();
  const first = await startService({ data });
  for (let coin = 0; coin < 4; coin++) await first.call.insertCoin(`saved-${coin}`, 1);
  await first.stop();
  execFileSync('chmod', ['-R', 'a-w', data]);
  const service = await startService({ data, program: [...AS_A_USER, process.execPath, UPRIGHT] });
  onTestFinished(() => service.stop());
  for (let coin = 0; coin < 10; coin++) expect(await service.call.insertCoin(`held-${coin}`, 1)).toBe(false);
  const backup = join(scratchFolder(), 'held.zip');
  await service.call.backUp(backup);
  await service.call.endRun('restart');
  expect(JSON.parse((await service.cli('status', '--json')).stdout).credits).toBe(14);

  execFileSync('chmod', ['-R', 'u+w', data]);
  await expect.poll(async () => (await service.call.status()).alerts).toEqual([]);
  await service.stop('SIGKILL');
  for (const folder of [data, scratchFolder()]) {
    expect(await upright(['restore', backup, '--data', folder])).toMatchObject({ code: 0 });
    expect(JSON.parse((await upright(['status', '--json', '--data', folder])).stdout).credits).toBe(14);
  }
});

test('with too little disk, a restore fails and changes nothing, or works', async () => {
  const outcomes = new Set();
  for (const bytes of [45_000, 60_000, 75_000, 1_000_000]) {
    const data = await paidCabinet();
    const restore = [UPRIGHT, 'restore', 'tests/fixtures/format-4/backup.zip', '--data', data];
    const { status } = spawnSync('prlimit', [`--fsize=${bytes}`, process.execPath, ...restore]);
    const { stdout } = await upright(['config', 'get', 'attract.message', '--data', data]);
    expect([JSON.parse(stdout), existsSync(join(data, 'plugins', 'tiny'))]).toEqual(
      status === 0 ? ['Café open late', true] : ['', false],
    );
    outcomes.add(status);
  }
  expect([...outcomes]).toEqual([1, 0]);
});
