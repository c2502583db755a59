import { Random } from 'upright/sdk/rules';
import { describe, expect, test, vi } from 'vitest';
import { FULL_BOARD, pairsLeft } from '#plugins/tautology/rules/board.ts';
import { setupOf } from '#plugins/tautology/rules/options.ts';
import { INTERVAL, Session } from '#plugins/tautology/rules/session.ts';
import { solve } from '#plugins/tautology/rules/solver.ts';
import { text } from '#plugins/tautology/scene/text.ts';
import { SimulatedTime } from '#plugins/tautology/tools/simulated-time.ts';
import { optionsWith, take } from './fixtures.ts';

function start(players, changes = {}, paid = true) {
  const time = new SimulatedTime();
  const cabinet = { clock: time, text, record: vi.fn(), finish: vi.fn(), requestCredit: vi.fn(async () => paid) };
  const onDecided = vi.fn();
  const session = new Session(setupOf(optionsWith(changes), players), FULL_BOARD, new Random(7), cabinet, onDecided);
  return { ...cabinet, onDecided, time, session, one: session.seats[0], two: session.seats[1] };
}

function clear(seat) {
  for (const pair of solve(seat.board)) take(seat, pair);
}

test('alone, a cleared level leads to a new board and a quicker clock, and a time-out ends the game', () => {
  const { one, time, finish } = start(1);
  const first = one.board;
  one.help();
  clear(one);
  const { score } = one.game;
  time.pass(INTERVAL);
  expect(one.game).toMatchObject({ level: 2, score, helps: 2, countdown: { allowed: 211_000 } });
  expect(one.board).not.toEqual(first);
  time.pass();
  expect(finish.mock.calls).toEqual([
    [{ headline: 'Out of time', scores: [{ player: 1, table: 'standard', score, columns: { level: 2 } }] }],
  ]);
});

describe('separate', () => {
  test('each player has their own level, clock and end', () => {
    const { one, two, time, finish } = start(2, { type: 'separate', 'more.p2.time': 'frantic', 'more.p2.helps': 0 });
    clear(one);
    time.pass(150_000);
    expect(one.game).toMatchObject({ level: 2, helps: 3 });
    expect(two.game).toMatchObject({ level: 1, helps: 0, end: { how: 'timeout' } });
    expect(finish).not.toHaveBeenCalled();
    time.pass();
    expect(finish).toHaveBeenCalledOnce();
  });

  test('a score is stored once, as soon as its game ends', () => {
    const { session, time, record, finish } = start(2, { type: 'separate', 'more.p2.time': 'frantic' });
    for (const seat of session.seats) take(seat, solve(seat.board)[0]);
    time.pass(150_000);
    expect(session.scores()).toMatchObject([{ player: 1 }]);
    time.pass();
    expect(record.mock.calls).toMatchObject([[[{ player: 2, score: 50 }]]]);
    expect(finish.mock.calls).toMatchObject([[{ scores: [{ player: 1, score: 50 }] }]]);
  });

  test.each([
    ['same', true],
    ['different', false],
  ])('layout %s holds at every level, whenever it is reached', (layout, equal) => {
    const { session, time } = start(2, { type: 'separate', 'more.layout': layout });
    const [ones, twos] = session.seats.map((seat) => {
      const first = seat.board;
      clear(seat);
      time.pass(INTERVAL);
      return [first, seat.board].map(({ tiles }) => tiles.join());
    });
    expect(ones.map((tiles, level) => tiles === twos[level])).toEqual([equal, equal]);
  });
});

describe('competitive', () => {
  test('the first to clear takes the bonus and ends the round for both; the best score wins', () => {
    const { one, two, time, finish, session } = start(2, { 'more.rounds': 2 });
    take(one, solve(one.board)[0]);
    clear(two);
    expect(one.game).toMatchObject({ score: 50, end: { how: 'beaten', bonus: 0 } });
    expect(two.game.end.bonus).toBe(4000);
    time.pass(INTERVAL);
    expect([session.round, pairsLeft(one.board), pairsLeft(two.board)]).toEqual([2, 48, 48]);
    time.pass(100_000);
    clear(one);
    time.pass();
    expect(finish).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ headline: 'Player 2 wins' }));
  });

  test('a player who runs out of time sits out only that round', () => {
    const { one, two, time } = start(2, { 'more.p1.time': 'frantic' });
    time.pass(150_000);
    expect([one.game.end?.how, two.game.end]).toEqual(['timeout', undefined]);
    clear(two);
    time.pass(INTERVAL);
    expect(one.game.end).toBeUndefined();
  });

  test('the verdict is on show before the visit ends', () => {
    const { one, two, time, finish, onDecided, session } = start(2, { 'more.rounds': 1 });
    take(one, solve(one.board)[0]);
    clear(two);
    expect(session.decided).toBe(false);
    time.pass(INTERVAL);
    expect([session.decided, onDecided.mock.calls.length, finish.mock.calls.length]).toEqual([true, 1, 0]);
    expect([session.leadOf(one), session.leadOf(two)]).toEqual([50 - two.game.score, two.game.score - 50]);
  });

  test('equal scores are a draw', () => {
    const { time, finish } = start(2);
    time.pass();
    expect(finish).toHaveBeenCalledExactlyOnceWith({ headline: 'A draw', scores: [] });
  });

  test.each([
    [true, 4],
    [false, 3],
  ])('a credit buys three rounds (paid again: %s)', async (paid, played) => {
    const { time, finish, requestCredit, session } = start(2, { 'more.rounds': 4 }, paid);
    time.pass();
    await Promise.resolve();
    time.pass();
    expect([requestCredit.mock.calls.length, session.round, finish.mock.calls.length]).toEqual([1, played, 1]);
  });
});

describe('the computer', () => {
  test('plays only legal moves, quicker at each pace, and its score is never stored', () => {
    const times = ['novice', 'adept', 'master'].map((rival) => {
      const { two, time, finish } = start(1, { rival, 'more.rounds': 1, 'more.p1.time': 'off' });
      two.listen(({ type }) => expect(type).not.toBe('refused'));
      time.pass();
      expect(finish).toHaveBeenCalledExactlyOnceWith({ headline: 'The computer wins', scores: [] });
      return time.now();
    });
    expect(times).toEqual(times.toSorted((a, b) => b - a));
  });

  test('does not keep a person who is out waiting, and earns no more for hurrying', () => {
    const [patient, hurried] = [false, true].map((out) => {
      const game = start(1, { rival: 'novice', 'more.rounds': 1, 'more.p1.time': 'easy' });
      if (out) game.one.end('checkmate');
      game.time.pass();
      return game;
    });
    expect(hurried.time.now()).toBeLessThan(patient.time.now() / 8);
    expect(hurried.two.game.score).toBe(patient.two.game.score);
  });
});
