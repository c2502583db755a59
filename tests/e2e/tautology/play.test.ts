import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { pairsLeft, pointOf } from '#plugins/tautology/rules/board.ts';
import { groupsOn, openPairs, pairsAmong } from '#plugins/tautology/rules/pairs.ts';
import { connects } from '#plugins/tautology/rules/path.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { doubledHands } from '#tests/support/doubled.ts';
import { JaguarPad } from '#tests/support/serial-pad.ts';
import { expectSeat, pointingHand, seatOf, stickHand, takePairs, waitForPad } from './hands.ts';

let cabinet;
let pad;
const byPad = stickHand((...names) => pad.tap(...names));
const bySecondKeys = stickHand((...names) => cabinet.press(...names.map((name) => `p2.${name}`)));
const byMouse = pointingHand((x, y) => cabinet.page.mouse.click(x, y));
const byTouch = pointingHand((x, y) => cabinet.page.touchscreen.tap(x, y));
const expectPairs = (...pairs) =>
  expect.poll(async () => (await cabinet.inspect()).seats.map(({ board }) => pairsLeft(board))).toEqual(pairs);

beforeAll(async () => {
  pad = await JaguarPad.plugIn();
  cabinet = await startCabinet({ size: [640, 480], touch: true, args: ['--serial', pad.option] });
  await waitForPad(cabinet, pad);
});
afterEach(() => expect(cabinet.errors).toEqual([]));
afterAll(() => Promise.all([cabinet.close(), pad.close()]));

/** Starts from the standard options. Each change is the path of rows to an option, then its value. */
async function play(players, ...changes) {
  await cabinet.show();
  await cabinet.openGame('tautology');
  if (await cabinet.page.getByText('Standard options').count()) await cabinet.choose('standard-options');
  await cabinet.setRow('players', players);
  for (const change of changes) {
    const pages = change.slice(0, -2);
    await cabinet.choose(...pages);
    await cabinet.setRow(...change.slice(-2), typeof change.at(-1) === 'number' ? 'left' : 'right');
    await cabinet.press(...pages.map(() => 'b'));
  }
  await cabinet.press('start');
  await cabinet.waitForScreen('game');
}

test('competitive: a pad and a keyboard race on the same layout, and the first to clear wins', async () => {
  await play(2, ['more', 'rounds', 1]);
  expect((await seatOf(cabinet, 0)).board).toEqual((await seatOf(cabinet, 1)).board);
  await Promise.all([takePairs(cabinet, 0, byPad, 5), takePairs(cabinet, 1, bySecondKeys, 9)]);
  await expectPairs(43, 39);
  await takePairs(cabinet, 0, byPad);
  await cabinet.waitForScreen('name');
  await cabinet.page.getByText('Player 1 wins').waitFor();
  await cabinet.press('a', 'p2.a', 'c', 'p2.c');
  await cabinet.waitForScreen('scores');
  const boards = await cabinet.service.call.scoreBoards('tautology');
  expect(boards.filter(({ entries }) => entries.length > 0)).toMatchObject([
    { table: { id: 'competitive' }, entries: [{ player: 1 }, { player: 2 }] },
  ]);
});

test('separate: a pad and a mouse play games of their own, and the set-up is remembered', async () => {
  await play(
    2,
    ['type', 'Separate'],
    ['tileSet2', 'Fuji'],
    ['more', 'layout', 'Different'],
    ['more', 'p2', 'control', 'Mouse'],
  );
  expect((await seatOf(cabinet, 0)).board).not.toEqual((await seatOf(cabinet, 1)).board);
  await takePairs(cabinet, 0, byMouse, 1);
  await takePairs(cabinet, 1, byMouse, 1);
  await expectPairs(48, 47);
  await Promise.all([takePairs(cabinet, 0, byPad), takePairs(cabinet, 1, byMouse, 3)]);
  await expectSeat(cabinet, 0, { level: 2 });
  await expectPairs(48, 44);
  await takePairs(cabinet, 0, byTouch, 1);
  await takePairs(cabinet, 1, byTouch, 1);
  await expectPairs(47, 43);

  await cabinet.restart();
  await waitForPad(cabinet, pad);
  await cabinet.openGame('tautology');
  await cabinet.choose('last-options');
  await cabinet.press('start');
  await cabinet.waitForScreen('game');
  await expectSeat(cabinet, 1, { tileSet: 'fuji' });
});

test('alone: an example, deselect, a refusal, helps by button and by click, pause, and a turned screen', async () => {
  await play(1);
  await expectSeat(cabinet, 0, { example: [expect.any(Number), expect.any(Number)] });
  await cabinet.press('right', 'a');
  await expectSeat(cabinet, 0, { selected: 1 });
  await cabinet.press('b');
  await expectSeat(cabinet, 0, { selected: undefined });

  const seat = await seatOf(cabinet);
  await byMouse(seat, [
    groupsOn(seat.board)
      .flatMap(pairsAmong)
      .find((pair) => !connects(seat.board, pair)),
  ]);
  await expectSeat(cabinet, 0, { board: seat.board, lastWords: expect.stringMatching(/in the way|corners/) });

  await cabinet.press('c');
  await cabinet.page.mouse.click(seat.plaques.help.x, seat.plaques.help.y);
  await expectPairs(46);
  await expectSeat(cabinet, 0, { helps: 1, score: 0, example: undefined });

  // A help may have taken a special pair, and a clock that is stopped already would prove nothing.
  const timeLeft = async () => (await seatOf(cabinet)).timeLeft;
  await expect.poll(timeLeft).toBeLessThan(await timeLeft());
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  await expect.poll(async () => new Set([await timeLeft(), await timeLeft()]).size).toBe(1);
  const stoppedAt = await timeLeft();
  const cover = await cabinet.page.screenshot({ animations: 'disabled' });
  await cabinet.stage().evaluate("document.querySelector('canvas').style.filter = 'invert()'");
  expect(cover.equals(await cabinet.page.screenshot({ animations: 'disabled' })), 'the board is hidden').toBe(true);
  await cabinet.stage().evaluate("document.querySelector('canvas').style.filter = ''");
  expect(await timeLeft()).toBe(stoppedAt);
  await cabinet.press('a');
  await cabinet.waitForScreen('game');
  await expect.poll(timeLeft).toBeLessThan(stoppedAt);
  await cabinet.page.setViewportSize({ width: 480, height: 854 });
  await expectSeat(cabinet, 0, { turned: true });
  const { cursor, cells } = await seatOf(cabinet);
  await cabinet.press('down');
  await expect.poll(async () => cells[(await seatOf(cabinet)).cursor].y).not.toBe(cells[cursor].y);
  await takePairs(cabinet, 0, byMouse, 1);
  await expectPairs(45);
  await cabinet.page.setViewportSize({ width: 640, height: 480 });
});

test("stick pointers start on their own player's board, select the tile under them, and can be steered", async () => {
  await play(2, ...['p1', 'p2'].map((player) => ['more', player, 'control', 'Stick pointer']));
  pad.tap('a');
  await cabinet.press('p2.a');
  for (const index of [0, 1]) {
    await expectSeat(cabinet, index, { selected: expect.any(Number) });
    const { board, selected } = await seatOf(cabinet, index);
    // A cursor would have selected the corner.
    expect([2, 3]).toContain(pointOf(board, selected).y);
  }

  const { selected } = await seatOf(cabinet);
  pad.press('left');
  await expect.poll(async () => (await seatOf(cabinet)).cursor).toBeLessThan(selected);
  pad.release('left');
});

test("on a split screen a finger spends only its own board's help, and a doubled press spends one", async () => {
  await play(2);
  const { plaques } = await seatOf(cabinet, 1);
  await cabinet.page.locator('.hint[data-control="c"]').tap();
  await cabinet.page.touchscreen.tap(plaques.help.x, plaques.help.y);
  await expectPairs(48, 47);
  const doubled = await doubledHands(cabinet.page);
  await doubled.press('c');
  const { cursor } = await cabinet.inspectUntil(({ seats }) => seats[0].helps < 3).then(({ seats }) => seats[0]);
  await cabinet.press('right');
  await expect.poll(async () => (await seatOf(cabinet)).cursor).not.toBe(cursor);
  await expectPairs(47, 47);
});

test('a doubled click leaves its tile selected', async () => {
  await play(1);
  const { board, cells } = await seatOf(cabinet);
  const [first, second] = openPairs(board)[0];
  await (await doubledHands(cabinet.page)).click(cells[first]);
  await byMouse({ cells }, [second]);
  await expectPairs(47);
});

test('the computer plays the lower board', async () => {
  await play(1, ['rival', 'Master computer']);
  await expect.poll(async () => (await seatOf(cabinet, 1)).score).toBeGreaterThan(0);
  expect(pairsLeft((await seatOf(cabinet, 0)).board)).toBe(48);
});
