import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '#core/sdk/rules/index.ts';
import { par } from '#plugins/concentration/rules/board.ts';
import { SKILLS } from '#plugins/concentration/rules/computer.ts';
import { play, startGame } from '#plugins/concentration/rules/game.ts';
import { vocabularyOf } from '#plugins/concentration/rules/hidden-words.ts';
import { Matcher } from '#plugins/concentration/rules/matcher.ts';
import { winner } from '#plugins/concentration/rules/series.ts';
import { Session, seatPlayers } from '#plugins/concentration/rules/session.ts';
import { sightOf } from '#plugins/concentration/rules/sight.ts';
import { Speller } from '#plugins/concentration/rules/speller.ts';
import { text } from '#plugins/concentration/scene/text.ts';
import { CONTENT, dealt, PERFECT, PLAIN, playOut, SOLO, sizes } from './support.ts';

const DEFAULT_SIZE = { rows: 4, columns: 5 };
const VOCABULARY = vocabularyOf(CONTENT);
const seeds = (count) => [...Array(count).keys()];

test('the computer plays the same when the cards that were never turned are swapped about', () => {
  fc.assert(
    fc.property(
      sizes,
      fc.constantFrom(...Object.keys(SKILLS)),
      fc.nat(),
      fc.nat(40),
      (size, opponent, seed, length) => {
        const options = { opponent, more: { ...PLAIN, name1: '', name2: '' } };
        /** The person picks at random. Returns every cell picked, and then the one that would be picked next. */
        const picksOn = (board) => {
          const person = new Random(seed + 1);
          const session = new Session(seatPlayers(1, options, text), options, CONTENT, new Random(seed), board, 0);
          const picks = [];
          while (session.game.phase !== 'over' && picks.length <= length) {
            const move = session.computerMove() ?? { kind: 'pick', cell: person.pick(sightOf(session.game).open) };
            picks.push(move.cell);
            session.play(move, 0);
            session.play({ kind: 'resume' }, 0);
          }
          return picks;
        };
        const board = dealt('numbers', size, seed);
        const picks = picksOn(board);
        const unseen = [...board.cards.keys()].filter(
          (cell) => board.cards[cell] && !picks.slice(0, length).includes(cell),
        );
        const swapped = new Random(seed + 2).shuffle(unseen);
        const cards = board.cards.map((card, cell) =>
          unseen.includes(cell) ? board.cards[swapped[unseen.indexOf(cell)]] : card,
        );
        expect(picksOn({ ...board, cards })).toEqual(picks);
      },
    ),
    { numRuns: 200 },
  );
});

test('in Hidden Words it is shown the letters and the clues, but not the words', () => {
  const board = dealt('hiddenWords', { rows: 1, columns: 4 }, 1, { hiddenWords: [{ word: 'pear', clue: 'Fruit' }] });
  const other = { ...board, words: [{ clue: 'Fruit', letters: [...'PARE'] }] };
  expect(sightOf(startGame(other, PLAIN, 0, 0))).toEqual(sightOf(startGame(board, PLAIN, 0, 0)));
});

test.each([
  [1, 2],
  [4, 5],
  [8, 12],
])('par on %i by %i is what a perfect memory averages', (rows, columns) => {
  const games = seeds(120).map((seed) =>
    playOut(startGame(dealt('numbers', { rows, columns }, seed), SOLO, 0, 0), [
      new Matcher(PERFECT, new Random(seed + 999)),
    ]),
  );
  const mean = games.reduce((sum, { turns }) => sum + turns, 0) / games.length;
  expect(Math.abs(mean - par(games[0].board))).toBeLessThan(0.7);
});

test('it forgets old cards sooner than new ones, and cards seen once sooner than cards seen twice', () => {
  const recall = (looks, distractions) =>
    seeds(400).filter((seed) => {
      const matcher = new Matcher({ ...SKILLS.medium, slip: 0 }, new Random(seed));
      const see = (cell) => matcher.watch({ turned: [{ cell, pair: cell }] });
      for (const _ of seeds(looks)) see(0);
      for (const other of seeds(distractions)) see(other + 1);
      return matcher.choose({ columns: 10, open: seeds(90), turned: [{ cell: 99, pair: 0 }] }).cell === 0;
    }).length / 400;
  expect(recall(1, 1)).toBeGreaterThan(0.85);
  expect(recall(1, SKILLS.medium.halfLife)).toBeCloseTo(0.5, 1);
  expect(recall(1, 30)).toBeLessThan(0.2);
  expect(recall(2, SKILLS.medium.halfLife)).toBeGreaterThan(0.62);
});

test.each([
  ['numbers', 'medium', 'easy'],
  ['numbers', 'hard', 'medium'],
  ['hiddenWords', 'medium', 'easy'],
  ['hiddenWords', 'hard', 'medium'],
])('at %s, %s beats %s more often than it loses', (type, stronger, weaker) => {
  const winners = seeds(100).map((seed) => {
    const random = new Random(seed + 999);
    const computers = [stronger, weaker].map((level) =>
      type === 'numbers' ? new Matcher(SKILLS[level], random) : new Speller(VOCABULARY, SKILLS[level], random),
    );
    return winner(playOut(startGame(dealt(type, DEFAULT_SIZE, seed), PLAIN, seed % 2, 0), computers));
  });
  const wins = (seat) => winners.filter((won) => won === seat).length;
  expect(wins(0)).toBeGreaterThan(wins(1) * 1.5);
});

test('it starts a word afresh after its time runs out', () => {
  const speller = new Speller(VOCABULARY, PERFECT, new Random(1));
  let game = startGame(dealt('hiddenWords', DEFAULT_SIZE), { ...SOLO, timer: 'limit' }, 0, 0);
  for (const [move, now] of [
    [speller.choose(sightOf(game)), 0],
    [{ kind: 'timeout' }, 30_000],
    [{ kind: 'resume' }, 31_000],
  ]) {
    game = play(game, move, now);
    speller.watch(sightOf(game));
  }
  expect(playOut(game, [speller]).turns).toBe(game.board.matches + 1);
});
