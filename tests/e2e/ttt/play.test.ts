import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PRESETS } from '#core/input/presets.ts';
import { EMPTY_BOARD } from '#plugins/ttt/rules/cube.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { doubledHands } from '#tests/support/doubled.ts';
import { playerOf } from './player.ts';

/** A difference between two colour channels, out of 255. */
const CLEARLY = 70;

let cabinet;
let player;

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], touch: true });
  player = playerOf(cabinet);
});
afterEach(async () => {
  expect(cabinet.errors).toEqual([]);
  await cabinet.show();
});
afterAll(() => cabinet.close());

async function scoresOf(table) {
  const boards = await cabinet.service.call.scoreBoards('ttt');
  return boards.find((board) => board.table.id === table).entries.map(({ score }) => score);
}

async function command(id) {
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  await cabinet.choose(`command ${id}`, 'yes');
}

/** A command's key asks first, because an encoder's spare button may send it. */
async function commandByKey(key) {
  await cabinet.press(key);
  await cabinet.waitForScreen('paused');
  await cabinet.choose('yes');
  await cabinet.page.locator('[data-row="yes"]').waitFor({ state: 'detached' });
}

/** The colour on the game's canvas at the middle of a cell. */
async function colorAt(cell) {
  const { cells } = await cabinet.inspect();
  return cabinet.stage().evaluate(({ x, y }) => {
    const [red, green, blue] = document.querySelector('canvas').getContext('2d').getImageData(x, y, 1, 1).data;
    return { red, green, blue };
  }, cells[cell]);
}

test('A twice starts the ladder; a win by stick climbs it, and quitting keeps the score', async () => {
  await cabinet.openGame('ttt');
  await cabinet.press('a');
  await cabinet.waitForScreen('game');
  expect((await player.turn()).round).toMatchObject({ seats: { x: 1, o: 'rookie' }, marksThreats: true });

  const { moves } = await player.playWell((state) => state.moves.length === 2);
  await expect.poll(() => colorAt(moves[0])).toSatisfy(({ red, blue }) => blue - red > CLEARLY);
  await expect.poll(() => colorAt(moves[1])).toSatisfy(({ red, blue }) => red - blue > CLEARLY);

  const { ending, advice, readings } = await player.playWell();
  expect([ending.winner, advice]).toEqual(['x', 'You win!']);
  await player.answer('a');
  expect(await player.until(({ round }) => round.seats.o === 'casual')).toMatchObject({ board: EMPTY_BOARD });
  await cabinet.quit();
  await cabinet.waitForScreen('name');
  expect(await scoresOf('ladder')).toEqual([Number(readings.Score.replace(',', ''))]);
});

test('Computer Move, New Game and Quit work by key and by stick', async () => {
  // The standard keys give Q to player 2.
  const bindings = { ...PRESETS.mame.bindings, 'p2.c': [] };
  await cabinet.service.call.setSetting('input.devices', [{ id: 'keyboard', bindings }]);
  await player.start({ mode: 'computer', opponent: 'perfect' });
  await commandByKey('KeyC');
  expect((await player.until(({ moves }) => moves.length === 1)).board.replaceAll('.', '')).toBe('o');
  await commandByKey('KeyN');
  await player.until(({ board }) => board === EMPTY_BOARD);
  await command('computerMove');
  await player.until(({ moves }) => moves.length === 1);
  await command('newGame');
  expect((await player.until(({ board }) => board === EMPTY_BOARD)).readings.Game).toBe('3');
  await cabinet.press('KeyQ');
  await cabinet.page.getByText('End this game?').waitFor();
});

test('mouse and finger hit the cell that they see, on a screen that turns in mid-game', async () => {
  await player.start({ players: 2 });
  for (const cell of [0, 60, 21]) await cabinet.page.mouse.click(...(await player.spot(cell)));
  const before = await player.until(({ moves }) => moves.length === 3);
  await cabinet.page.setViewportSize({ width: 480, height: 854 });
  await player.until(({ cells }) => cells[63].y > before.cells[63].y);
  for (const cell of [3, 42, 15, 63]) await cabinet.page.touchscreen.tap(...(await player.spot(cell)));
  expect(await player.until(({ ending }) => ending)).toMatchObject({
    moves: [0, 60, 21, 3, 42, 15, 63],
    ending: { line: [0, 21, 42, 63] },
    advice: 'Player 1 wins!',
  });
  await cabinet.page.setViewportSize({ width: 640, height: 480 });
  await player.answer('b');
  await cabinet.page.getByText('Player 1 wins 1–0').waitFor();
});

test('a puzzle is solved for points, and one that is given up is solved on screen', async () => {
  await player.start({ mode: 'puzzles', shortestPuzzle: 2 });
  expect((await player.playWell()).advice).toBe('Solved!');
  await player.answer('a');
  const { board } = await player.until(({ ending }) => !ending);
  await commandByKey('KeyC');
  await player.answer('a');
  const solved = await player.until(({ round, ending }) => round.solution && ending);
  expect(solved).toMatchObject({ round: { board }, ending: { winner: 'x' }, readings: { Score: '400' } });
  await cabinet.quit();
  await expect.poll(() => scoresOf('puzzles')).toEqual([400]);
});

test('Continue, pressed twice, plays no move in the next puzzle', async () => {
  await player.start({ mode: 'puzzles' });
  await player.playWell();
  await player.until(({ rested }) => rested);
  const doubled = await doubledHands(cabinet.page);
  await doubled.press('a');
  const { cursor } = await player.until(({ rested }) => !rested);
  await cabinet.press('b');
  expect(await player.until((state) => state.cursor !== cursor)).toMatchObject({ moves: [], ending: null });
});

test('in coin mode, starting the ladder again costs a credit', async () => {
  await cabinet.service.call.setSetting('coins.freePlay', false);
  for (const coin of ['first', 'second']) await cabinet.service.call.addServiceCredit(coin);
  await cabinet.show();
  await player.start();
  await player.mark(0);
  await commandByKey('KeyN');
  await cabinet.page.getByText('Start again?').waitFor();
  await cabinet.waitForScreen('paused');
  await cabinet.choose('pay');
  await player.until(({ board }) => board === EMPTY_BOARD);
  expect((await cabinet.status()).credits).toBe(0);
  await cabinet.service.call.setSetting('coins.freePlay', true);
});

test('the demo plays itself', async () => {
  const { call } = cabinet.service;
  for (const { id } of (await cabinet.status()).games) await call.setSetting(`games.${id}.enabled`, id === 'ttt');
  await call.setSetting('attract.slideSeconds', 1);
  await cabinet.show();
  const demo = async () => cabinet.stage() && cabinet.inspect().catch(() => null);
  await expect.poll(async () => (await demo())?.moves?.length ?? 0).toBeGreaterThan(1);
});
