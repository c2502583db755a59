/** Journeys in which every button press comes twice, and end where single presses would. */
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { doubledHands } from '#tests/support/doubled.ts';
import { PROBE } from '#tests/support/probe.ts';

let cabinet;
let doubled;
beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games: [PROBE], touch: true, settings: { 'games.probe.order': 1 } });
  doubled = await doubledHands(cabinet.page);
});
beforeEach(async () => {
  await cabinet.service.call.clearScores(null, null);
  await cabinet.show();
});
afterAll(async () => {
  await cabinet.close();
  expect(cabinet.errors).toEqual([]);
});

const see = (selector) => cabinet.page.locator(selector).first().waitFor({ timeout: 20_000 });
const row = (id) => `[data-row="${id}"]`;
const key = (player, name) => `[data-player="${player}"] [data-key="${name}"]`;
const names = async () => (await cabinet.service.call.scoreBoards('probe'))[0].entries.map(({ name }) => name);
const stand = (...players) => {
  const scores = players.map((player) => ({ player, table: 'main', score: 10 - player }));
  return cabinet.stage().evaluate(`cabinet.setStanding(${JSON.stringify(scores)})`);
};

test('by stick and buttons', async () => {
  const step = async (control, selector, id = undefined) => {
    if (id) await cabinet.focusRow(id);
    await doubled.press(control);
    await see(selector);
  };
  await step('a', '.select');
  await step('a', row('play'));
  await step('a', '.booklet h1:text("First page")', 'help');
  await step('a', '.booklet h1:text("Second page")');
  await step('b', row('play'));
  await step('p2.start', '.playing');
  await step('pause', '[data-screen="paused"]');
  await step('a', '.playing');
  expect((await cabinet.inspect()).heard).toEqual([]);
  await stand(1, 2);
  await step('option', row('yes'));
  await step('a', '#screen:not(.settling) .name-entry', 'yes');

  await cabinet.press('a');
  await step('c', '.name-pad.done');
  await step('p2.start', '.name-pad.empty');
  await cabinet.press('p2.right', 'p2.a');
  await step('p2.start', '.score-sheet');
  expect(await names()).toEqual(['A', 'B']);
  await step('a', '.select');
  await step('test', row('games'));
  await step('test', '.select', 'back');
  await step('a', row('play'));
  await step('test', row('games'));
});

test.each(['click', 'tap'])('by %s', async (hand) => {
  const step = async (target, selector) => {
    await doubled[hand](target);
    await see(selector);
  };
  await step('.attract', '.select');
  await step('.hint[data-control="a"]', row('play'));
  expect(await cabinet.page.locator('.button-bar kbd').count()).toBe(0);
  await step(row('help'), '.booklet h1:text("First page")');
  await step('.booklet h1', '.booklet h1:text("Second page")');
  await step('.booklet .arrow.left', '.booklet h1:text("First page")');
  await step('.hint[data-control="b"]', row('play'));
  await step(row('play'), '.playing');
  await stand(1);
  await step('.hint[data-control="pause"]', '[data-screen="paused"]');
  await step('.row:has-text("Quit")', row('yes'));
  expect((await cabinet.inspect()).heard).toEqual([]);
  await step(row('yes'), '#screen:not(.settling) .name-entry');
  await step(key(1, 'Done'), '.name-pad.empty');
  await step(key(1, 'Z'), '[data-name="ZZ"]');
  await step(key(1, 'Done'), '.score-sheet');
  expect(await names()).toEqual(['ZZ']);
  await step('.hint[data-control="a"]', '.select');
});

test('quick play that is meant waits for nothing', async () => {
  await cabinet.hammer('a', 'start');
  await see(row('play'));
  await cabinet.hammer('down', 'down', 'a', 'a', 'up', 'up', 'a');
  await cabinet.waitForScreen('game');
  await cabinet.hammer('b', 'a', 'a', 'a');
  await expect
    .poll(cabinet.inspect)
    .toMatchObject({ options: { pace: 'off' }, heard: ['p1.b', 'p1.a', 'p1.a', 'p1.a'] });
});
