import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { PROBE } from '#tests/support/probe.ts';

let cabinet;
let page;
beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games: [PROBE], touch: true });
  page = cabinet.page;
});
beforeEach(async () => {
  await cabinet.service.call.clearScores(null, null);
  await cabinet.show();
});
afterAll(async () => {
  await cabinet.close();
  expect(cabinet.errors).toEqual([]);
});

const typed = () => page.locator('.slots').evaluateAll((all) => all.map(({ dataset }) => dataset.name));
const boxOf = (selector) => page.locator(selector).first().boundingBox();

async function finishWith(scores, ...presses) {
  await cabinet.play('probe', { players: 2 });
  await cabinet.press(...presses);
  await cabinet.stage().evaluate(`cabinet.finish(${JSON.stringify({ scores })})`);
  await cabinet.waitForScreen('name');
}

const HANDICAP = [
  { player: 1, table: 'main', score: 10 },
  { player: 2, table: 'people', score: 90 },
];

test('two sticks type their own names at once, and each player is shown their table', async () => {
  await finishWith(HANDICAP, 'p2.a');
  await cabinet.press('p2.right', 'p2.a', 'a', 'c');
  await page.locator('.name-pad.done').waitFor();
  await cabinet.press('a');
  expect(await typed()).toEqual(['A', 'B']);
  await cabinet.press('p2.c');
  await cabinet.waitForScreen('scores');
  expect(await page.locator('.finals > span').allTextContents()).toEqual([
    'Player 1: 101st in Main',
    'Player 2: 901st in People',
  ]);
  const litName = () => page.locator('tr.marked td:nth-child(2)').textContent();
  expect(await litName()).toBe('A');
  await cabinet.press('a');
  expect(await litName()).toBe('B');
});

test('one stick that two have shared types both names', async () => {
  await finishWith(HANDICAP);
  await cabinet.press('a', 'c');
  await page.locator('.name-pad.done').waitFor();
  await cabinet.press('right', 'right', 'a');
  expect(await typed()).toEqual(['A', 'C']);
});

const namesIn = async (id) =>
  (await cabinet.service.call.scoreBoards('probe'))
    .find(({ table }) => table.id === id)
    .entries.map(({ name }) => name);

test('what is typed, and who has finished, outlasts the operator menu and a reload', async () => {
  await finishWith(HANDICAP, 'p2.a');
  await cabinet.press('p2.right', 'p2.a', 'a', 'c');
  await page.locator('.name-pad.done').waitFor();
  await cabinet.press('test', 'b');
  await cabinet.waitForScreen('name');
  expect([await typed(), await page.locator('.name-pad.done').count()]).toEqual([['A', 'B'], 1]);
  await page.reload();
  await expect.poll(() => namesIn('people')).toEqual(['B']);
});

test("a power cut at name entry leaves one row for a player's games, under the player's number", async () => {
  await finishWith([10, 30, 20].map((score) => ({ player: 2, table: 'people', score })));
  await cabinet.restart();
  await expect.poll(() => namesIn('people')).toEqual(['Player 2']);
});

test('a player whom a merged name lifts onto the table is asked too', async () => {
  const people = (player, score, name) => ({ player, table: 'people', score, name });
  await finishWith([people(1, 90, 'A'), people(1, 80, 'Z'), people(1, 70), people(2, 10)]);
  expect(await typed()).toEqual(['']);
  await cabinet.press('a', 'c');
  await expect.poll(typed).toEqual(['A', '']);
});

test('an arrow stays under the finger, whatever its row does to the others', async () => {
  await cabinet.openGame('tautology');
  for (const id of ['tileSet1', 'rival', 'players']) {
    for (const way of ['left', 'right']) {
      const arrow = `[data-row="${id}"] .arrow.${way}`;
      const before = await boxOf(arrow);
      await page.tap(arrow);
      expect(await boxOf(arrow)).toEqual(before);
    }
  }
});

test('a tile that is chosen stays chosen on the way to Fewer, and a preset does not lose the mix', async () => {
  await cabinet.openGame('tautology');
  await cabinet.choose('more', 'tiles');
  const counts = () => page.locator('.cell.counted b').allTextContents();
  const lowered = (await counts()).with(2, '0');
  await page.click('[data-key="t3"]');
  const { x, y } = await boxOf('.hint[data-control="c"]');
  await page.mouse.move(x, y, { steps: 8 });
  await page.click('.hint[data-control="c"]');
  expect(await counts()).toEqual(lowered);
  await page.tap('[data-key="Next preset"]');
  expect(await counts()).not.toEqual(lowered);
  await page.tap('[data-key="Previous preset"]');
  expect(await counts()).toEqual(lowered);
});

test('a mouse that crosses Quit on its way to the bar does not choose it', async () => {
  await cabinet.play('probe');
  await cabinet.press('option');
  for (const target of ['[data-row="yes"]', '.hint[data-control="a"]']) await page.hover(target);
  await page.click('.hint[data-control="a"]');
  await page.locator('.playing, .select').waitFor();
  expect(await cabinet.screen()).toBe('game');
});

test("the operator's notice stays in the operator's menu", async () => {
  await cabinet.press('c', 'test');
  await cabinet.waitForScreen('operator');
  await cabinet.choose('scores', 'clear-all', 'yes');
  await page.locator('.notice').waitFor();
  await cabinet.press('b', 'option');
  await cabinet.waitForScreen('select');
  expect(await page.locator('.notice').count()).toBe(0);
});
