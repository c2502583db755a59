import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { PROBE } from '#tests/support/probe.ts';
import { startService } from '#tests/support/service.ts';
import { tableOf } from '../concentration/table.ts';

let cabinet;
beforeAll(async () => {
  const games = [PROBE, join(import.meta.dirname, 'endless')];
  cabinet = await startCabinet({ size: [640, 480], games, settings: { 'coins.freePlay': false } });
});
afterAll(() => cabinet.close());

const inGame = (code) => cabinet.stage().evaluate(code);
const heard = async () => (await cabinet.inspect()).heard;
const credits = async () => (await cabinet.status()).credits;
const set = (key, value) => cabinet.service.call.setSetting(key, value);
const shown = (words) => cabinet.page.getByText(words).first().waitFor();
const timeLeft = () => cabinet.page.locator('.time-left').textContent();
const rowsOf = async (game) =>
  (await cabinet.service.call.scoreBoards(game))[0].entries.map(({ name, score }) => [name, score]);

async function startWith(coins) {
  await cabinet.show();
  await expect.poll(async () => (await cabinet.status()).screen).toBe('attract');
  const { call } = cabinet.service;
  await call.clearCredits(crypto.randomUUID());
  for (let coin = 0; coin < coins; coin++) await call.addServiceCredit(crypto.randomUUID());
}

async function payAndPlay(game, coins = 1) {
  await startWith(coins);
  await cabinet.play(game);
}

/** Tells the service that this much has been played, as a page does after a restart. */
async function skipTo(playedSeconds) {
  const { call } = cabinet.service;
  const { id } = (await call.ledgerEntries()).findLast(({ kind }) => kind === 'play');
  await call.timePlay(id, { running: true, playedSeconds });
}

describe('a game that never finishes', () => {
  test('shows its minutes, which stand still in a pause, and the pause menu sells more', async () => {
    await payAndPlay('endless', 2);
    await expect.poll(timeLeft).toMatch(/^4:\d\d$/);
    await cabinet.press('pause');
    await cabinet.waitForScreen('paused');
    const [minutes, seconds] = (await timeLeft()).split(':');
    await cabinet.choose('more-time', 'yes');
    await expect.poll(timeLeft).toBe(`${Number(minutes) + 5}:${seconds}`);
    expect(await credits()).toBe(0);
    await cabinet.choose('resume');
  });

  test('takes a coin for more time during the warning, without a pause', async () => {
    await skipTo(571);
    await shown('Insert coin for 5 more minutes');
    await cabinet.press('coin1');
    await expect.poll(timeLeft).toMatch(/^5:/);
    expect([await cabinet.screen(), await credits()]).toEqual(['game', 0]);
  });

  test('stops when the time is up, and goes on for a coin', async () => {
    await skipTo(899);
    await shown('Time is up');
    await cabinet.waitForScreen('paused');
    await cabinet.press('a', 'b', 'start', 'pause');
    await cabinet.press('coin1');
    await cabinet.waitForScreen('game');
    expect([await heard(), await credits()]).toEqual([[], 0]);
  });

  test('runs out of time while the service is dead, and gets none back from the next', async () => {
    await skipTo(1195);
    await shown('Insert coin for');
    const { data, url } = cabinet.service;
    await cabinet.service.stop('SIGKILL');
    await shown('Time is up');
    cabinet.service = await startService({ data, args: ['--port', url.port] });
    await cabinet.press('coin1');
    await cabinet.waitForScreen('game');
    expect([await timeLeft(), await credits()]).toEqual([expect.stringMatching(/^(5:00|4:\d\d)$/), 0]);
  });

  test('spends a held credit only when asked to, and ends with its score when declined', async () => {
    await cabinet.service.call.addServiceCredit('held');
    await inGame('cabinet.setStanding([{ player: 1, table: "main", score: 7 }])');
    await skipTo(1600);
    await cabinet.waitForScreen('paused');
    expect(await credits()).toBe(1);
    await cabinet.choose('pay');
    await cabinet.waitForScreen('game');
    await skipTo(2000);
    await cabinet.waitForScreen('paused');
    await cabinet.choose('decline');
    await cabinet.waitForScreen('name');
    expect([await rowsOf('endless'), await credits()]).toEqual([[[null, 7]], 0]);
  });
});

test('a second player buys in with their Start, which is then the game’s, and holding it pauses', async () => {
  await payAndPlay('endless');
  await cabinet.press('p2.start');
  await shown('Player 2, insert a coin to join.');
  await cabinet.press('coin1', 'coin1');
  await expect.poll(() => cabinet.page.locator('.button-bar .credits').textContent()).toBe('2');
  await cabinet.pressBeforeTheAnswer('p2.start', 'p2.start');
  await expect.poll(cabinet.inspect).toEqual({ players: 2, heard: ['p2 joins'] });
  expect(await credits()).toBe(1);
  await cabinet.press('p2.a', 'p2.start', 'start');
  await expect.poll(heard).toEqual(['p2 joins', 'p2.a', 'p2.start', 'p1.start']);

  await shown('Hold to pause');
  await cabinet.page.keyboard.down('Digit1');
  await cabinet.waitForScreen('paused');
  await cabinet.page.keyboard.up('Digit1');
  await cabinet.press('b');
  await cabinet.waitForScreen('game');
});

describe('a crash gives the score or the credit, and never both', () => {
  const SCORE = '[{ player: 1, table: "main", score: 5 }]';
  const crashAfter = async (code) => {
    await cabinet.service.call.clearScores('probe', null);
    await inGame(`${code}; void setTimeout(() => { throw new Error('On purpose'); })`);
    await cabinet.waitForScreen('select');
    return [(await rowsOf('probe')).length, await credits(), await cabinet.page.locator('.notice').textContent()];
  };

  test.each([
    ['record', [1, 0, 'Sorry, Probe had to stop.']],
    ['setStanding', [0, 1, 'Sorry, Probe had to stop. Your credit is back.']],
  ])('after %s', async (method, outcome) => {
    await payAndPlay('probe');
    expect(await crashAfter(`cabinet.${method}(${SCORE})`)).toEqual(outcome);
    await cabinet.service.call.restoreGame('probe');
  });

  test('and a continue comes back, though the game before it was recorded after it', async () => {
    await payAndPlay('probe', 2);
    const granted = inGame('cabinet.requestCredit("More?")');
    await cabinet.waitForScreen('paused');
    await cabinet.choose('pay');
    await granted;
    expect(await crashAfter(`cabinet.record(${SCORE})`)).toEqual([1, 1, expect.stringContaining('credit is back')]);
  });
});

test("Concentration updates a name's row when the game ends, so a reload on the result card loses nothing", async () => {
  const table = tableOf(cabinet);
  await startWith(1);
  await table.start({ type: 'letters', size: { rows: 2, columns: 3 }, more: { delay: 0.5, name1: 'ADA' } });
  await table.clear();
  await cabinet.show();
  const boards = await cabinet.service.call.scoreBoards('concentration');
  expect([boards.flatMap(({ entries }) => entries), await credits()]).toMatchObject([[{ name: 'ADA', score: 3 }], 0]);
});

test('answering "Still there?" returns to the help page, and the game stays paused', async () => {
  await payAndPlay('probe', 2);
  await cabinet.press('pause');
  await cabinet.choose('help');
  await cabinet.press('a');
  await set('attract', { gameIdleSeconds: 1, warningSeconds: 60 });
  await shown('Still there?');
  await set('attract', { gameIdleSeconds: 600 });
  await cabinet.press('b');
  await shown('Second page');
  expect(await cabinet.screen()).toBe('paused');
  await cabinet.press('b');
  await cabinet.choose('resume');
});

test('a game that is switched off while it asks for a credit sells nothing more', async () => {
  const answer = inGame('cabinet.requestCredit("More?")');
  await shown('More?');
  await set('games.probe.enabled', false);
  expect([await answer, await inGame('cabinet.requestCredit("More?")'), await credits()]).toEqual([false, false, 1]);
  await shown('this game has been switched off');
});
