import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { startService } from '#tests/support/service.ts';

let cabinet: Awaited<ReturnType<typeof startCabinet>>;
const call = () => cabinet.service.call;
const text = (words) => cabinet.page.getByText(words).first().waitFor();
const messages = async () => (await call().recentErrors()).map(({ message }) => message);

async function openSystem() {
  await cabinet.press('test');
  await cabinet.waitForScreen('operator');
  await cabinet.chooseAtDoor('system');
}

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480] });
});
afterAll(() => cabinet?.close());

test('a page left open picks up a restarted service, and can then be reloaded', async () => {
  const loaded = await cabinet.page.evaluate('performance.timeOrigin');
  for (const signal of ['SIGKILL', 'SIGTERM'] as const) {
    await cabinet.service.stop(signal);
    await text('One moment');
    cabinet.service = await startService({ data: cabinet.service.data });
    await expect.poll(() => cabinet.page.url()).toBe(cabinet.service.url.href);
  }
  expect(await cabinet.page.evaluate('performance.timeOrigin')).toBe(loaded);
  await cabinet.page.reload();
  await cabinet.waitForScreen('attract');
});

test('a page with the wrong secret says so, and enters when it is given the right one', async () => {
  await cabinet.page.goto('about:blank');
  await cabinet.page.goto(`${cabinet.service.url.origin}/#wrong`);
  await text('This page is not let in');
  expect((await cabinet.status()).screen).toBeNull();
  await cabinet.page.goto(cabinet.service.url.href);
  await cabinet.waitForScreen('attract');
  expect(await cabinet.page.getByText('not let in').count()).toBe(0);
});

test('a game goes on when the clock jumps a year ahead and then two back', async () => {
  await cabinet.play('tautology');
  for (const years of [1, -2]) {
    const jump = `{ const now = Date.now; Date.now = () => now() + ${years} * 365 * 86400000; }`;
    for (const frame of cabinet.page.frames()) await frame.evaluate(jump);
    const before = await cabinet.page.screenshot();
    await cabinet.press('right', 'a');
    await expect.poll(async () => (await cabinet.page.screenshot()).equals(before)).toBe(false);
    expect(await cabinet.screen()).toBe('game');
  }
  expect([cabinet.errors, await messages()]).toEqual([[], []]);
  await cabinet.show();
});

test('an error in drawing is logged with its source, and the page starts over', async () => {
  const reloaded = cabinet.page.waitForEvent('load');
  await cabinet.page.evaluate(
    'void (Promise.reject(new Error("unheard")), document.createElementNS = () => { throw new Error("no ink"); })',
  );
  await cabinet.press('a');
  await reloaded;
  await cabinet.waitForScreen('attract');
  expect((await messages()).sort()).toEqual(['The page: no ink', 'The page: unheard']);
  expect(JSON.stringify(await call().recentErrors())).toContain('node_modules/preact/');
});

test('the System page shows memory and errors, resets after asking, and backs up and restores', async () => {
  await call().setSetting('attract.message', 'backed up');
  await call().insertCoin('coin', 1);
  await openSystem();
  await cabinet.chooseAtDoor('memory');
  await text(/Service\s+\d+ MB/);
  await cabinet.chooseAtDoor('back', 'errors');
  await text('The page: no ink');
  await cabinet.chooseAtDoor('back', 'back-up', 'cabinet');
  await text('Saved as upright-');

  await cabinet.chooseAtDoor('back', 'reset', 'settings');
  await text('Attract mode, Coins, Display, Opening hours, Scores, Sound, System');
  await cabinet.chooseAtDoor('no');
  expect(await call().getSetting('attract.message')).toBe('backed up');
  await cabinet.chooseAtDoor('settings', 'yes');
  await expect.poll(() => call().getSetting('attract.message')).toBe('');
  expect((await call().books()).lifetime.totals.coins1).toBe(1);

  await cabinet.chooseAtDoor('back', 'restore');
  await cabinet.page.locator('.row', { hasText: 'This cabinet' }).click();
  await text('The books and credits stay');
  await cabinet.chooseAtDoor('yes');
  await cabinet.waitForScreen('attract');
  expect(await call().getSetting('attract.message')).toBe('backed up');
});

test('the menu asks whose a backup from another disk is, and a second cabinet keeps its own books', async () => {
  const file = join(cabinet.service.data, 'backups', 'upright-other.zip');
  copyFileSync('tests/fixtures/format-4/backup.zip', file);
  await openSystem();
  await cabinet.chooseAtDoor('restore');
  await text('2 Jan 2027, 15:43');
  await cabinet.chooseAtDoor(file);
  await text('has takings of $4.25');
  await cabinet.chooseAtDoor('second cabinet', 'yes');
  await cabinet.waitForScreen('attract');
  expect(await call().getSetting('attract.message')).toBe('Café open late');
  expect((await call().books()).lifetime.totals).toMatchObject({ coins1: 1, coins2: 0 });
  // The backup has brought a PIN and a key map with it.
  await call().setPin(null);
  await call().resetSettings('input');
});

test('Exit ends the service without an error', async () => {
  await openSystem();
  await cabinet.chooseAtDoor('exit', 'yes');
  expect(await cabinet.service.exited).toEqual([0, null]);
});
