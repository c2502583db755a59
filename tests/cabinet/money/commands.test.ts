import { execFileSync } from 'node:child_process';
import { parse } from 'csv-parse/sync';
import { expect, onTestFinished, test } from 'vitest';
import { booksAsCsv } from '#cabinet/money/report.ts';
import { JaguarPad } from '#tests/support/serial-pad.ts';
import { startService, UPRIGHT } from '#tests/support/service.ts';
import { MoneyRig } from './rig.ts';

test('coins count with no display, and a killed cabinet refunds its open play at the next start, not when it is read', async () => {
  const pad = await JaguarPad.plugIn();
  const service = await startService({ args: ['--serial', pad.option] });
  onTestFinished(() => Promise.all([pad.close(), service.stop()]));
  const { call, cli } = service;
  await call.setSetting('coins', { freePlay: false, chute2: 100, jamSeconds: 1 });
  await expect.poll(async () => (await call.status()).devices[0]?.connected).toBe(true);

  pad.tap('coin1', 'coin1', 'service');
  pad.press('coin2');
  await expect
    .poll(async () => (await call.status()).alerts)
    .toContainEqual(expect.stringContaining('chute 2 is jammed'));
  await expect.poll(async () => (await call.status()).credits).toBe(7);
  expect(await call.beginPlay({ id: 'play', game: 'tautology', players: 2 })).toBe(true);
  expect((await call.status()).credits).toBe(5);
  await service.stop('SIGKILL');

  expect(JSON.parse((await cli('audits', '--json')).stdout)).toMatchObject({ credits: 5, period: { refunded: 0 } });
  await (await startService({ data: service.data })).stop();
  expect(JSON.parse((await cli('status', '--json')).stdout).credits).toBe(7);
  const figures = { takings: 150, coins1: 2, coins2: 1, bought: 6, service: 1, spent: 2, refunded: 2, plays: 1 };
  const books = JSON.parse((await cli('audits', '--json')).stdout);
  expect(books).toMatchObject({ credits: 7, period: figures, lifetime: { ...figures, games: [{ id: 'tautology' }] } });
  const [cabinet] = parse((await cli('audits', '--csv')).stdout, { columns: true, cast: true });
  expect(cabinet).toMatchObject({ span: 'period', by: 'cabinet', ...figures, takings: 1.5 });

  await cli('audits', 'clear');
  await cli('credits', 'clear');
  expect((await cli('credits', 'add')).stdout).toBe('Credits: 1\n');
  expect((await cli('audits')).stdout).toMatch(/^Takings +\$0\.00 +\$1\.50$/m);
  const entries = parse((await cli('audits', '--ledger', '--csv')).stdout, { columns: true });
  const lastKinds = ['play', 'refund', 'books cleared', 'credits cleared', 'service credit'];
  expect(entries.map(({ kind }) => kind).slice(-lastKinds.length)).toEqual(lastKinds);
});

test('the command line sets and resets the PIN', async () => {
  const service = await startService();
  onTestFinished(() => service.stop());
  const admits = async (pin) => (await service.call.tryPin(pin)).admitted;
  expect(await service.cli('pin', 'set', '12')).toMatchObject({ code: 1, stderr: expect.stringContaining('4 to 8') });
  execFileSync(process.execPath, [UPRIGHT, 'pin', 'set', '--data', service.data], { input: '\uFEFF0482\r\n' });
  expect(await admits('0482')).toBe(true);
  expect((await service.cli('config', 'export')).stdout).not.toContain('0482');
  await service.cli('pin', 'reset');
  expect(await admits('0482')).toBe(false);
});

test("a game's title stays text in CSV", () => {
  const rig = new MoneyRig({ freePlay: true });
  rig.play('a');
  const books = rig.call.books();
  books.period.games[0].title = '=1+1, "x"';
  expect(parse(booksAsCsv(books), { columns: true })[1].name).toBe(`'=1+1, "x"`);
});
