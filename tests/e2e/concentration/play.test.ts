import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { centerOf } from '#core/sdk/rules/index.ts';
import { findMatch, TYPES } from '#tests/plugins/concentration/support.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { doubledHands } from '#tests/support/doubled.ts';
import { scratchFolder } from '#tests/support/service.ts';
import { tableOf } from './table.ts';

const SMALL = { rows: 2, columns: 3 };
const QUICK = { delay: 0.5 };

let cabinet;
let table;

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480] });
  table = tableOf(cabinet);
});
afterEach(async () => {
  expect(cabinet.errors).toEqual([]);
  await cabinet.show();
});
afterAll(() => cabinet.close());

async function entriesOf(type) {
  const boards = await cabinet.service.call.scoreBoards('concentration');
  return boards.find((board) => board.table.id === type).entries;
}

async function command(...ids) {
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  await cabinet.choose(...ids);
}

test('two presses from game select give a stranger a game against the computer, which plays its turn', async () => {
  await cabinet.openGame('concentration');
  await cabinet.press('a');
  await cabinet.waitForScreen('game');
  const { board, seats } = await table.miss();
  expect([board.type, board.matches, seats[1].name]).toEqual(['bigPictures', 10, 'Computer']);
  expect(await table.until(({ turns }) => turns >= 2)).toMatchObject({ lastToPick: 1 });
});

test.each(TYPES)('%s is played to the end by stick, and scores in its own table', async (type) => {
  const { board, pictures } = await table.start({ type, size: SMALL });
  expect([board.type, pictures.failed]).toEqual([type, []]);
  while ((await table.match()).phase !== 'over');
  await expect.poll(() => entriesOf(type)).toMatchObject([{ score: board.matches }]);
});

test('two players take turns over a series, and end in the score table under their names', async () => {
  await cabinet.service.call.clearScores('concentration', null);
  const more = { ...QUICK, negative: true, player1Starts: false, name2: 'BO' };
  await table.start({ type: 'letters', size: SMALL, players: 2, more });
  await table.miss();
  await table.until(({ seat }) => seat === 1);

  expect(await table.clear('p2.')).toMatchObject({ scores: [-1, 6], series: { wins: [0, 1] } });

  await cabinet.press('a');
  expect(await table.until(({ phase }) => phase === 'picking')).toMatchObject({ seat: 1, series: { number: 2 } });
  expect((await table.clear('p2.')).series).toEqual({ number: 2, totals: [-1, 12], wins: [0, 2] });

  await command('command resetTotals', 'yes');
  await table.until(({ series }) => series.totals[1] === 0);
  await command('command resetGames', 'yes');
  expect((await table.until(({ series }) => series.number === 1)).series.wins).toEqual([0, 0]);

  await cabinet.waitForScreen('game');
  await cabinet.press('b');
  await cabinet.waitForScreen('scores');
  expect(await entriesOf('letters')).toMatchObject([
    { name: 'BO', score: 6, latestScore: 6, timesBest: 2, player: 2, columns: { game: 1, timerMode: 0 } },
  ]);
});

test("a stray key leaves player 1's stick shared; once player 2 plays with their own, the bar names it", async () => {
  const stickKeys = () => cabinet.page.locator('.hint[data-control="stick"] kbd').textContent();
  await table.start({ type: 'numbers', size: SMALL, players: 2, more: QUICK });
  await table.miss();
  await table.until(({ seat }) => seat === 1);
  const { cursor } = await cabinet.inspect();
  await cabinet.press('p2.c', 'right');
  await table.until((state) => state.cursor === cursor + 1);
  expect(await stickKeys()).toBe('Arrows');
  await cabinet.press('p2.down', 'p2.a', 'right', 'p2.left');
  expect(await table.until((state) => state.cursor === 3)).toMatchObject({ picked: [4] });
  await expect.poll(stickKeys).toBe('RDFG');
});

test('Play again, pressed twice, turns no card', async () => {
  await table.start({ type: 'numbers', size: { rows: 1, columns: 2 } });
  await table.clear();
  const doubled = await doubledHands(cabinet.page);
  await doubled.press('a');
  await table.until(({ series }) => series.number === 2);
  await cabinet.press('right');
  expect((await table.until(({ cursor }) => cursor === 1)).picked).toEqual([]);
});

test("a score that nobody names stands under the player's number", async () => {
  await cabinet.service.call.clearScores('concentration', null);
  await table.start({ type: 'numbers', size: { rows: 1, columns: 2 } });
  await table.clear();
  await cabinet.press('b');
  await cabinet.waitForScreen('name');
  await cabinet.press('start', 'start');
  await cabinet.waitForScreen('scores');
  expect(await entriesOf('numbers')).toMatchObject([{ name: 'Player 1' }]);
});

test('the timer stops on pause, and passes the turn when it runs out', async () => {
  await table.start({ type: 'numbers', size: SMALL, players: 2, more: { ...QUICK, timer: 'limit', limit: 3 } });
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  const gameTime = async () => (await cabinet.inspect()).now;
  await expect.poll(async () => new Set([await gameTime(), await gameTime()]).size).toBe(1);
  const pausedAt = await gameTime();
  await cabinet.focusRow('quit');
  expect(await gameTime()).toBe(pausedAt);
  await cabinet.choose('resume');
  expect(await table.until(({ seat }) => seat === 1)).toMatchObject({ scores: [0, 0], lastToPick: 0 });
});

test('in coin mode a new game costs a credit, and the abandoned score is kept', async () => {
  const { call } = cabinet.service;
  await call.clearScores('concentration', null);
  await call.setSetting('coins.freePlay', false);
  onTestFinished(() => call.setSetting('coins.freePlay', true));
  for (const credits of [1, 2]) {
    await cabinet.press('coin1');
    await expect.poll(async () => (await cabinet.status()).credits).toBe(credits);
  }
  await cabinet.show();
  await table.start({ type: 'shapes', size: SMALL });
  await table.match();
  await command('command newGame', 'yes');
  await cabinet.page.getByText('Play another game?').waitFor();
  await cabinet.waitForScreen('paused');
  await cabinet.choose('pay');
  expect(await table.until(({ series }) => series.number === 2)).toMatchObject({ found: [] });
  expect((await cabinet.status()).credits).toBe(0);
  await expect.poll(() => entriesOf('shapes')).toMatchObject([{ score: 1 }]);
});

test('an imported list of hidden words is played with the mouse', async () => {
  const file = join(scratchFolder(), 'words.csv');
  writeFileSync(file, '\ufeffWord,Clue\r\nKäse,"Food, in German"\r\n');
  expect((await cabinet.cli('content', 'import', 'concentration', 'hiddenWords', file)).code).toBe(0);
  const state = await table.start({ type: 'hiddenWords', size: SMALL });
  expect(state.board).toMatchObject({
    words: [{ letters: [...'KÄSE'], clue: 'Food, in German' }],
    rows: 2,
    columns: 2,
  });
  const [first, ...rest] = findMatch(state);
  // The second click of a pair does not put the letter back.
  await (await doubledHands(cabinet.page)).click(centerOf(state.cells[first]));
  for (const cell of rest) await table.click(state.cells[cell]);
  await table.click(state.buttons.confirm);
  await table.click((await table.until(({ buttons }) => buttons.finish)).buttons.finish);
  await cabinet.waitForScreen('name');
});

test('imported pictures are dealt, and one that cannot be drawn does not spoil the game', async () => {
  const file = join(scratchFolder(), 'dot.svg');
  writeFileSync(file, '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>');
  expect((await cabinet.cli('content', 'import', 'concentration', 'pictures', file)).code).toBe(0);
  const { call } = cabinet.service;
  const { value } = await call.contentItem('concentration', 'pictures');
  const damaged = '_imported/damaged.webp';
  await call.setContent('concentration', 'pictures', [...value, { picture: damaged }], { [damaged]: btoa('RIFF') });
  const { board, pictures } = await table.start({ type: 'pictures', size: SMALL });
  expect([board.matches, pictures.failed.length]).toEqual([2, 1]);
  expect((await table.clear()).scores).toEqual([2, 0]);
});

test('the demo plays itself', async () => {
  const { call } = cabinet.service;
  for (const { id } of (await cabinet.status()).games)
    await call.setSetting(`games.${id}.enabled`, id === 'concentration');
  await call.setSetting('attract.slideSeconds', 1);
  await cabinet.show();
  const demo = async () => cabinet.stage() && cabinet.inspect().catch(() => null);
  await expect.poll(async () => (await demo())?.found?.length ?? 0).toBeGreaterThan(0);
});
