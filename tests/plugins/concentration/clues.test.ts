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

test('every listed word that fits a clue and can be spelt is accepted, all through a game', () => {
  const property = fc.property(sizes, fc.integer(), (size, seed) => {
    let game = startGame(dealt('hiddenWords', size, seed), SOLO, 0, 0);
    for (; game.phase !== 'over'; game = spell(game, findMatch(game))) {
      for (const { clue, letters } of cluesOf(game)) {
        const pattern = new RegExp(`^${letters.map((letter) => letter ?? '.').join('')}$`, 'i');
        const answers = CONTENT.hiddenWords.filter((item) => item.clue === clue && pattern.test(item.word));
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
