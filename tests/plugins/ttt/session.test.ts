import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import manifest from '#plugins/ttt/manifest.json';
import { EMPTY_BOARD, emptyCells, threats } from '#plugins/ttt/rules/cube.ts';
import { OPPONENTS, PUZZLE_LENGTHS } from '#plugins/ttt/rules/engine/index.ts';
import { Ladder } from '#plugins/ttt/rules/ladder.ts';
import { SAVOUR_MS } from '#plugins/ttt/rules/session.ts';
import { lastCell, rigOf } from './rig.ts';

const TOP_ROW = [0, 1, 2, 3];

test('the options offer exactly the opponents and puzzle lengths that there are', () => {
  const { opponent, shortestPuzzle } = manifest.options.properties;
  expect(opponent.oneOf.map((choice) => choice.const)).toEqual(OPPONENTS);
  expect([shortestPuzzle.minimum, shortestPuzzle.maximum]).toEqual([PUZZLE_LENGTHS[0], PUZZLE_LENGTHS.at(-1)]);
});

describe('the ladder', () => {
  test('is the default, climbs through all five, and pays for speed and for lives', async () => {
    const { session, log, mark, proceed, giveUp } = rigOf({ engine: lastCell });
    await giveUp();
    await proceed();
    const met = [];
    while (!log.outcome) {
      met.push(session.match.round.seats.o);
      await mark(...TOP_ROW);
      await proceed();
    }
    expect(met).toEqual(OPPONENTS);
    const score = (1 + 2 + 3 + 4 + 5) * (1000 + 16 * 50) + 2 * 5000;
    expect(log.outcome).toEqual({
      headline: 'You beat Perfect!',
      scores: [{ player: 1, table: 'ladder', score, columns: { cleared: 5 } }],
    });
  });

  test('ends after three losses, and keeps what was won', async () => {
    const { log, mark, proceed, giveUp } = rigOf({ engine: lastCell });
    await mark(...TOP_ROW);
    expect(log.standing).toMatchObject([{ score: 1800 }]);
    for (let loss = 0; loss < 3; loss++) {
      await proceed();
      expect(log.outcome).toBeNull();
      await giveUp();
    }
    await proceed();
    expect(log.outcome).toMatchObject({ headline: 'You beat Rookie', scores: [{ score: 1800 }] });
  });

  test('takes a life for a tie', () => {
    const ladder = new Ladder();
    ladder.settle({ how: 'tie' }, { board: EMPTY_BOARD, turn: 'x', moves: [] });
    expect(ladder).toMatchObject({ lives: 2, score: 0, cleared: 0 });
  });

  test('New Game stores the score and starts from the bottom, so it cannot undo a game', async () => {
    const { session, log, mark, proceed } = rigOf({ engine: lastCell });
    await mark(...TOP_ROW);
    await proceed();
    await mark(0, 5, 20);
    await session.newGame();
    expect(log.recorded).toMatchObject([{ score: 1800 }]);
    expect([session.contest.score, session.match.round.seats.o]).toEqual([0, 'rookie']);
  });

  test('New Game without a credit leaves the game as it was', async () => {
    const { session, log, mark } = rigOf({ engine: lastCell, credits: 0 });
    await mark(0, 1);
    await session.newGame();
    await mark(2, 3);
    expect([log.questions, session.match.ending.winner]).toEqual([1, 'x']);
  });

  test('a press straight after the last move does not clear the winning line', async () => {
    const { session, mark, wait } = rigOf({ engine: lastCell });
    await mark(0, 1, 2);
    session.match.mark(3);
    await wait(SAVOUR_MS - 1);
    session.proceed();
    expect(session.match.ending).toEqual({ how: 'line', winner: 'x', line: TOP_ROW });
  });
});

describe('puzzles', () => {
  test('come two of each length, and the best play solves them all against the best defence', async () => {
    const { session, log, playWell, proceed } = rigOf({ mode: 'puzzles' });
    const lengths = [];
    while (!log.outcome) {
      lengths.push(session.match.round.limit);
      await playWell();
      await proceed();
    }
    expect(lengths).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]);
    expect(log.outcome.scores).toMatchObject([{ table: 'puzzles', score: 2 * 100 * 204 + 3 * 2000 }]);
  });

  test('a win in one is not given away, and a wrong move fails it', async () => {
    const { session, mark } = rigOf({ mode: 'puzzles' });
    const { board, marksThreats } = session.match.round;
    await mark(emptyCells(board).find((cell) => cell !== threats(board, 'x')[0].cell));
    expect([marksThreats, session.match.ending.how, session.contest.lives]).toEqual([false, 'outOfMoves', 2]);
  });

  test.each(PUZZLE_LENGTHS)('giving up a win in %i shows its solution, which earns nothing', async (length) => {
    const { session, log, giveUp, proceed } = rigOf({ mode: 'puzzles', shortestPuzzle: length });
    for (const lives of [2, 1, 0]) {
      const { board } = session.match.round;
      await giveUp();
      await proceed();
      expect(session.match).toMatchObject({ round: { board, solution: true }, ending: { winner: 'x' } });
      expect(session.match.game.moves).toHaveLength(2 * length - 1);
      expect(session.contest).toMatchObject({ lives, score: 0 });
      await proceed();
    }
    expect(log.outcome).toEqual({ headline: 'No puzzle solved', scores: [] });
  });
});

describe('a series', () => {
  test('between two people alternates the start and keeps a tally', async () => {
    const { session, log, mark, proceed } = rigOf({ players: 2 });
    for (const starter of [1, 2, 1]) {
      if (session.rested) await proceed();
      expect(session.match.mover).toBe(starter);
      await mark(0, 20, 1, 21, 2, 22, 3);
    }
    session.leave();
    expect(log).toMatchObject({ outcome: { headline: 'Player 1 wins 2–1' }, questions: 0, standing: [] });
  });

  test('gives three games for a credit, abandoned ones included, but none goes on an untouched cube', async () => {
    const { session, log, mark, proceed } = rigOf({ mode: 'computer', engine: lastCell, credits: 0 });
    await session.newGame();
    await mark(0);
    await session.newGame();
    await mark(...TOP_ROW);
    await proceed();
    await mark(...TOP_ROW);
    expect(log.questions).toBe(0);
    await proceed();
    expect(log).toMatchObject({ questions: 1, outcome: { headline: 'You win 2–0' } });
  });
});

test('the demo plays itself to a win', async () => {
  const { session, wait } = rigOf({ demo: true });
  await wait();
  expect(session.match.ending.how).toBe('line');
});

test('whatever is pressed, one credit buys a bounded number of games, and only wins score', async () => {
  const ACTIONS = {
    mark: ({ session }) => session.match.mark(session.match.game.board.indexOf('.')),
    computerMove: ({ session }) => session.match.computerMove(),
    newGame: ({ session }) => session.newGame(),
    proceed: ({ session }) => session.proceed(),
    wait: (rig) => rig.wait(),
  };
  const MOST_GAMES = { ladder: 5 + 2, computer: 3, puzzles: 16 + 2 };
  const actions = fc.array(fc.constantFrom(...Object.keys(ACTIONS), 'wait', 'mark'), {
    minLength: 300,
    maxLength: 400,
  });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...Object.keys(MOST_GAMES)), actions, async (mode, names) => {
      const rig = rigOf({ mode, engine: lastCell, credits: 0 });
      const played = new Set<typeof rig.session.match>();
      for (const name of names) {
        if (rig.log.outcome) break;
        await ACTIONS[name](rig);
        const { match } = rig.session;
        if (match.game.moves.length > 0 && !match.round.solution) played.add(match);
      }
      expect(played.size).toBeLessThanOrEqual(MOST_GAMES[mode]);
      const wins = [...played].filter(({ ending }) => ending?.winner === 'x').length;
      expect(rig.log.standing[0]?.columns.cleared ?? 0).toBe(mode === 'computer' ? 0 : wins);
    }),
    { numRuns: 40 },
  );
});
