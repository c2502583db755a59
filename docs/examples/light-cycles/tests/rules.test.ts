import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DIRECTIONS, message, Random } from 'upright/sdk/rules';
import { advance, isFinished, type Match, nextRound, standing, startMatch, winnerOf } from '../rules/match.ts';
import { matchVerdict, scoresOf } from '../rules/outcome.ts';
import { cellsOf, isInside, isOver, type Round, startRound, steer, TICKS_PER_SECOND, tick } from '../rules/round.ts';

const ARENA = { columns: 30, rows: 21 };
const SPEED = 8;
const SEEDS = [...Array(20).keys()];

function ride(round: Round, seconds: number, throttles = [false, false]): Round {
  for (let ticks = 0; ticks < seconds * TICKS_PER_SECOND && !isOver(round); ticks++) round = tick(round, throttles);
  return round;
}

function playRound(match: Match, random = new Random(1)): Match {
  while (!isOver(match.round)) match = advance(match, [], random);
  return match;
}

test('a rider cannot turn straight back, but can tap out a U-turn within one cell', () => {
  const moving = ride(startRound(ARENA, SPEED), 0.3);
  assert.deepEqual(steer(moving, 0, 'left'), moving);
  const [rider] = ride(steer(steer(moving, 0, 'up'), 0, 'left'), 0.25).riders;
  assert.deepEqual([rider?.head, rider?.heading], [{ x: 6, y: 15 }, 'left']);
});

test('riders that reach for one cell at once both crash', () => {
  const round = ride(steer(steer(startRound({ columns: 9, rows: 11 }, SPEED), 0, 'up'), 1, 'down'), 1);
  assert.deepEqual(
    round.riders.map(({ crashed, trail }) => [crashed, trail.length]),
    [
      [true, 0],
      [true, 0],
    ],
  );
});

test('a boost gains ground for one second, and no longer', () => {
  const lead = (seconds: number) => {
    const [boosted, plain] = ride(startRound({ columns: 90, rows: 21 }, 10), seconds, [true, false]).riders;
    return Number(boosted?.trail.length) - Number(plain?.trail.length);
  };
  assert.deepEqual([lead(0.55), lead(1.05), lead(3.05)], [4, 8, 8]);
});

test('however riders steer and boost, their walls stay in the arena and never cross', () => {
  for (const seed of SEEDS) {
    const random = new Random(seed);
    let round = startRound(ARENA, SPEED);
    while (!isOver(round))
      round = ride(steer(round, random.int(0, 1), random.pick(DIRECTIONS)), 0.1, [random.chance(0.3), false]);
    const cells = round.riders.flatMap(cellsOf);
    assert.ok(cells.every((cell) => isInside(ARENA, cell)));
    assert.equal(new Set(cells.map(({ x, y }) => `${x},${y}`)).size, cells.length);
  }
});

test('a duel ends with the last life, and scores distance and wins', () => {
  let match = startMatch(ARENA, SPEED, 2, 2);
  const crashPlayer1 = () => playRound({ ...match, round: steer(match.round, 0, 'down') });
  match = crashPlayer1();
  assert.equal(isFinished(match), false);
  match = nextRound(match);
  match = crashPlayer1();
  assert.equal(isFinished(match), true);
  assert.deepEqual(matchVerdict(match), message('wins', { name: message('player', { player: 2 }) }));
  // Four cells to the wall and five for the winner, at speeds of 8 and then 9. A win counts as a hundred cells.
  assert.deepEqual(scoresOf(match), [
    { player: 1, table: 'duel', score: 4 * (8 + 9), columns: { wins: 0 } },
    { player: 2, table: 'duel', score: 105 * (8 + 9), columns: { wins: 2 } },
  ]);
});

test('the computer loses no lives, and rides better for having been beaten', () => {
  const start = startMatch(ARENA, SPEED, 0, 3);
  const tallies = start.tallies.map((tally, seat) => ({ ...tally, wins: seat === 0 ? 5 : 0 }));
  const ends = SEEDS.map((seed) => playRound({ ...start, tallies }, new Random(seed)));
  assert.ok(ends.flatMap(standing).every(({ lives }) => lives === 3));
  assert.ok(ends.filter(({ round }) => winnerOf(round) === 1).length > 0.7 * SEEDS.length);
});
