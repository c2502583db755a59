import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play, startGame } from '#plugins/concentration/rules/game.ts';
import { cluesOf, sightOf } from '#plugins/concentration/rules/sight.ts';
import { CONTENT, dealt, findMatch, SOLO, sizes } from './support.ts';

const spell = (game, cells) =>
  [...cells.map((cell) => ({ kind: 'pick', cell })), { kind: 'confirm' }].reduce(
    (now, move) => play(now, move, 0),
    game,
  );

/** Null if the table lacks a letter. */
function cellsOf(word, game) {
  const left = [...sightOf(game).letters];
  const cells = [];
  for (const wanted of word) {
    const at = left.findIndex(({ letter }) => letter === wanted);
    if (at < 0) return null;
    cells.push(left.splice(at, 1)[0].cell);
  }
  return cells;
}

/** An operator's list, whose clues have many answers. */
const BROAD = CONTENT.hiddenWords.map(({ word }, at) => ({ word, clue: `Kind ${at % 3}` }));

test('each bundled word has a clue of its own, which does not hold it', () => {
  const { hiddenWords } = CONTENT;
  expect(new Set(hiddenWords.map(({ clue }) => clue)).size).toBe(hiddenWords.length);
  expect(hiddenWords.filter(({ word, clue }) => clue.toLowerCase().includes(word))).toEqual([]);
});

test('no clue shows its whole word while other words can fill the board', () => {
  const hiddenWords = ['car', 'cab', 'bus', 'van'].map((word) => ({ word, clue: 'Transport' }));
  for (let seed = 0; seed < 20; seed++) {
    const { words } = dealt('hiddenWords', { rows: 2, columns: 3 }, seed, { hiddenWords });
    expect(words.map(({ letters }) => letters.join('')).sort()).toEqual(['BUS', 'VAN']);
  }
});

test('every listed word that fits a clue and can be spelt is accepted, all through a game', () => {
  const property = fc.property(sizes, fc.integer(), (size, seed) => {
    let game = startGame(dealt('hiddenWords', size, seed, { hiddenWords: BROAD }), SOLO, 0, 0);
    for (; game.phase !== 'over'; game = spell(game, findMatch(game))) {
      for (const { clue, letters } of cluesOf(game)) {
        const pattern = new RegExp(`^${letters.map((letter) => letter ?? '.').join('')}$`, 'i');
        const answers = BROAD.filter((item) => item.clue === clue && pattern.test(item.word));
        const refused = answers.filter(({ word }) => {
          const cells = cellsOf(word.toUpperCase(), game);
          return cells && spell(game, cells).phase === 'missed';
        });
        expect(refused).toEqual([]);
      }
    }
  });
  fc.assert(property, { numRuns: 150 });
});

test('a clue gives away no more than it must', () => {
  const cluesFor = (...words) => {
    const hiddenWords = words.map((word) => ({ word, clue: word === 'ram' ? 'Animal' : 'Body' }));
    const board = dealt('hiddenWords', { rows: 2, columns: 3 }, 1, { hiddenWords });
    return cluesOf(startGame(board, SOLO, 0, 0)).map(({ letters }) => letters.map((letter) => letter ?? '_').join(''));
  };
  expect(cluesFor('eye', 'ear').sort()).toEqual(['EA_', 'EY_']);
  expect(cluesFor('rib', 'ram')).toEqual(['R__', 'R__']);
});
