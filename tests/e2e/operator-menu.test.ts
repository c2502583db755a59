import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { driverOf, startCabinet } from '#tests/support/cabinet.ts';
import { PROBE } from '#tests/support/probe.ts';
import { recordScores } from '#tests/support/scores.ts';

let cabinet;
let call;
/** Only the two coin-door buttons. */
let door;

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games: [PROBE] });
  call = cabinet.service.call;
  door = driverOf(cabinet.page, (...controls) =>
    cabinet.press(...controls.map((control) => (control === 'a' ? 'test' : 'service'))),
  );
});
beforeEach(async () => {
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.waitForScreen('operator');
});
afterAll(async () => {
  await cabinet.close();
  expect(cabinet.errors).toEqual([]);
});

const contentOf = async (id) => (await call.gameContent('probe')).find((item) => item.id === id).value;

test('Service and Test alone change a number, a switch and a text, and leave the menu', async () => {
  await door.choose('display', 'music');
  await door.press('next', 'next', 'next', 'a', 'next', 'a');
  await door.choose('attract', 'back', 'games', 'probe', 'settings', 'motto');
  await door.pressKeys('h', 'i', 'Done');
  await expect.poll(() => call.getSetting('games.probe.settings.motto')).toBe('hi');
  expect(await call.getSetting('sound')).toMatchObject({ music: 60, attract: true });
  await door.choose('back', 'back', 'back', 'back');
  await cabinet.waitForScreen('attract');
});

test('moves on a page whose rows are still on their way do no harm', async () => {
  await cabinet.focusRow('access');
  await cabinet.pressBeforeTheAnswer('a', 'down', 'service', 'up', 'left');
  expect(await cabinet.page.locator('.row.focus .label').textContent()).toBe('PIN');
});

test('a game that is turned off leaves game select', async () => {
  await cabinet.choose('games', 'concentration', 'enabled');
  await expect.poll(() => call.getSetting('games.concentration.enabled')).toBe(false);
  await cabinet.press('b', 'b', 'b', 'a');
  await cabinet.waitForScreen('select');
  expect(await cabinet.page.locator('[data-thumb="concentration"]').count()).toBe(0);
});

test('content can be created, changed, deleted and restored', async () => {
  await cabinet.choose('games', 'probe', 'content', 'words', 'add');
  await cabinet.pressKeys('c', 'o', 'w', 'Done');
  await cabinet.choose('item-0', 'value');
  await cabinet.pressKeys('s', 'Done');
  await cabinet.focusRow('delete');
  await cabinet.press('b');
  await cabinet.choose('item-1', 'delete', 'yes');
  await expect.poll(() => contentOf('words')).toEqual(['ants', 'cow']);

  await cabinet.choose('add');
  await cabinet.pressKeys('c', 'o', 'w', 'Done');
  await cabinet.page.getByText('is in the list already').waitFor();
  await cabinet.pressKeys('Cancel');
  await cabinet.choose('restore', 'yes');
  await expect.poll(() => contentOf('words')).toEqual(['ant', 'bee']);

  await cabinet.choose('done', 'cards', 'add', 'name');
  await cabinet.pressKeys('a', 'Done');
  await cabinet.setRow('worth', 3);
  await cabinet.choose('add');
  await expect.poll(() => contentOf('cards')).toEqual([{ name: 'a', worth: 3, use: true }]);
});

test('a help page can be deleted, but not the last', async () => {
  await cabinet.choose('games', 'probe', 'content', 'help', 'item-0', 'delete', 'yes');
  await cabinet.choose('item-0', 'delete');
  await expect.poll(() => cabinet.page.locator('.help').textContent()).toBe('At least 1 must stay.');
  await expect
    .poll(async () => (await call.gameSetup('probe')).manifest.help)
    .toEqual([{ title: 'Second page', text: 'Two.' }]);
});

test('scores can be sorted, saved, deleted one by one and cleared, and names stay text', async () => {
  for (const [name, score] of [
    ['Zed', 30],
    ['<b>', 20],
    ['=1+1', 10],
  ]) {
    await recordScores(call, 'probe', [{ id: name, player: 1, table: 'main', score }]);
    await call.nameScores('probe', [name], name);
  }
  const entries = async () => (await call.scoreBoards('probe'))[0].entries.map(({ name }) => name);
  await cabinet.choose('scores', 'save-csv', 'cabinet');
  await cabinet.page.getByText('Saved as').waitFor();
  expect(readFileSync(join(cabinet.service.data, 'exports', 'scores.csv'), 'utf8')).toContain("probe,main,3,'=1+1,10,");

  await cabinet.choose('back', 'probe', 'table-main');
  await cabinet.setRow('sort', 'Name');
  expect((await cabinet.page.locator('.row .label').allTextContents()).slice(1, 4)).toEqual([
    '2. <b>',
    '3. =1+1',
    '1. Zed',
  ]);
  await cabinet.choose('<b>', 'yes');
  await expect.poll(entries).toEqual(['Zed', '=1+1']);
  await cabinet.choose('clear', 'no');
  expect(await entries()).toHaveLength(2);
  await cabinet.choose('clear', 'yes');
  await expect.poll(entries).toEqual([]);
});

test('a test pattern fills the screen, and the menu closes by itself', async () => {
  await door.choose('tests', 'crosshatch');
  expect(await cabinet.page.locator('.crosshatch').boundingBox()).toEqual({ x: 0, y: 0, width: 640, height: 480 });
  await cabinet.page.clock.install();
  await cabinet.press('c');
  await cabinet.page.clock.fastForward(180_000);
  await cabinet.waitForScreen('attract');
});
