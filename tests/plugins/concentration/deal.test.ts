import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { describe, expect, test } from 'vitest';
import manifest from '#plugins/concentration/manifest.json' with { type: 'json' };
import { GAME_TYPES } from '#plugins/concentration/rules/board.ts';
import { text } from '#plugins/concentration/scene/text.ts';
import { CONTENT, dealt, LARGEST, PLUGIN, sizes, TYPES } from './support.ts';

const cardsOf = (board) => board.cards.filter(Boolean);
const texts = (board) => cardsOf(board).map(({ face }) => face.text);
const FOUR_BY_FOUR = { rows: 4, columns: 4 };

describe('with the content that the game comes with', () => {
  test.each(TYPES)('%s fills every size, with at most one spare cell', (type) => {
    fc.assert(
      fc.property(sizes, fc.nat(), (size, seed) => {
        const board = dealt(type, size, seed);
        const cells = size.rows * size.columns;
        expect(board).toMatchObject({ type, ...size });
        expect(board.notice).toBeUndefined();
        expect(cardsOf(board)).toHaveLength(type === 'hiddenWords' ? cells : cells - (cells % 2));
        expect(board.cards).toHaveLength(cells);
      }),
      {
        numRuns: 40,
        examples: [
          [LARGEST, 1],
          [{ rows: 1, columns: 2 }, 1],
        ],
      },
    );
  });

  test.each(TYPES.filter((type) => type !== 'hiddenWords'))('%s never shows one face in two pairs', (type) => {
    const pairsByFace = new Map();
    for (const { face, pair } of cardsOf(dealt(type, LARGEST))) {
      const look = face.text ?? face.url ?? face.color;
      expect(pairsByFace.get(look) ?? pair).toBe(pair);
      pairsByFace.set(look, pair);
    }
    expect(new Set(pairsByFace.values()).size).toBe(48);
  });

  test('letters and numbers are filled in order', () => {
    expect(
      texts(dealt('letters', { rows: 2, columns: 4 }))
        .sort()
        .join(''),
    ).toBe('AABBCCDD');
    expect(
      texts(dealt('numbers', { rows: 3, columns: 4 }))
        .sort()
        .join(''),
    ).toBe('112233445566');
    expect(texts(dealt('letters', { rows: 7, columns: 8 }))).toEqual(expect.arrayContaining(['Z', 'AA', 'BB']));
  });

  test('a small board of colours holds no two that are alike', () => {
    const colors = ['#ff0000', '#fa0505', '#f00000', '#0000ff', '#0505fa', '#00ff00'].map((color) => ({
      name: color,
      color,
    }));
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const board = dealt('colors', { rows: 2, columns: 3 }, seed, { colors });
        expect(new Set(cardsOf(board).map(({ face }) => face.color.indexOf('f'))).size).toBe(3);
      }),
    );
  });

  test('the spare cell of an odd board is its middle one', () => {
    expect(dealt('pictures', { rows: 3, columns: 5 }).cards.indexOf(null)).toBe(7);
  });

  test('every picture exists, and every type has its choice and its score table', () => {
    const pictures = Object.values(CONTENT).flatMap((list) => list.flatMap((item) => item.picture ?? []));
    expect(pictures.filter((path) => !existsSync(new URL(path, PLUGIN)))).toEqual([]);
    const declared = Object.entries(GAME_TYPES).map(([type, key]) => [type, text(key)]);
    expect(manifest.scores.tables.map(({ id, title }) => [id, title])).toEqual(declared);
    expect(manifest.options.properties.type.oneOf.map((choice) => [choice.const, choice.title])).toEqual(declared);
  });

  test('no word is offensive', () => {
    const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
    const words = [...CONTENT.words, ...[...CONTENT.wordPairs, ...CONTENT.hiddenWords].flatMap(Object.values)];
    expect(words.filter((word) => matcher.hasMatch(word))).toEqual([]);
  });
});

describe("with an operator's content", () => {
  test('every equation is right, whole, and has an answer of its own', () => {
    const bound = fc.integer({ min: 0, max: 99 });
    const range = fc.record({
      operation: fc.constantFrom('add', 'subtract', 'multiply', 'divide'),
      from: bound,
      to: bound,
    });
    const solve = { '+': (a, b) => a + b, '−': (a, b) => a - b, '×': (a, b) => a * b, '÷': (a, b) => a / b };
    fc.assert(
      fc.property(fc.array(range, { minLength: 1, maxLength: 4 }), sizes, fc.nat(), (equations, size, seed) => {
        const board = dealt('equations', size, seed, { equations });
        fc.pre(board.type === 'equations');
        const values = cardsOf(board).map(({ face, pair }) => {
          const [a, sign, b] = face.text.split(' ');
          return [sign ? solve[sign](Number(a), Number(b)) : Number(a), pair];
        });
        expect(values.every(([value]) => Number.isInteger(value) && value >= 0)).toBe(true);
        expect(new Set(values.map(String)).size).toBe(board.matches);
        expect(new Set(values.map(([value]) => value)).size).toBe(board.matches);
      }),
    );
  });

  test('no word has two partners on a board, however tangled the list', () => {
    const word = fc.constantFrom(...'abcdefghijklABC');
    const lists = fc.array(fc.record({ first: word, second: word }), { minLength: 1, maxLength: 14 });
    fc.assert(
      fc.property(lists, fc.nat(), (wordPairs, seed) => {
        const cards = cardsOf(dealt('wordPairs', FOUR_BY_FOUR, seed, { wordPairs }));
        const listed = wordPairs
          .flatMap(({ first, second }) => [first + second, second + first])
          .map((both) => both.toLowerCase());
        for (const card of cards) {
          const partners = cards.filter(
            (other) => other !== card && listed.includes((card.face.text + other.face.text).toLowerCase()),
          );
          expect(partners.map(({ pair }) => pair)).toEqual([card.pair]);
        }
      }),
    );
  });

  test('words that differ only in case, spacing or encoding count once, and the board shrinks and says so', () => {
    const board = dealt('words', FOUR_BY_FOUR, 1, {
      words: ['café', 'CAFE\u0301', ' Café ', 'Straße', 'STRASSE', '猫', ' '],
    });
    expect(board).toMatchObject({ matches: 3, rows: 2, columns: 3 });
    expect(text(board.notice)).toContain('3 to find');
  });

  test('items that are turned off, and repeated colours, stay out', () => {
    const colors = [
      { name: 'Red', color: '#ff0000' },
      { name: 'Scarlet', color: '#FF0000' },
      { name: 'red', color: '#ee0000' },
      { name: 'Blue', color: '#0000ff', use: false },
      { name: 'Green', color: '#00ff00', use: true },
    ];
    const names = cardsOf(dealt('colors', FOUR_BY_FOUR, 1, { colors })).map(({ face }) => face.name);
    expect(names.sort()).toEqual(['Green', 'Green', 'Red', 'Red']);
  });

  test.each(TYPES.filter((type) => !['letters', 'numbers'].includes(type)))(
    '%s with empty lists deals Numbers',
    (type) => {
      const empty = Object.fromEntries(Object.keys(CONTENT).map((id) => [id, []]));
      const board = dealt(type, FOUR_BY_FOUR, 1, empty);
      expect(board).toMatchObject({ type: 'numbers', matches: 8 });
      expect(text(board.notice)).toContain(text(GAME_TYPES[type]));
    },
  );

  test('hidden words keep accents on their letters, drop punctuation, and exclude anagrams', () => {
    const hiddenWords = ['cre\u0300me', 'yo-yo', 'cat', 'act', '!?'].map((word) => ({ word }));
    const words = dealt('hiddenWords', FOUR_BY_FOUR, 1, { hiddenWords }).words.map(({ letters }) => letters.join(' '));
    expect(words.sort()).toEqual(
      expect.arrayContaining(['C R È M E', 'Y O Y O', expect.stringMatching(/^(C A|A C) T$/)]),
    );
    expect(words).toHaveLength(3);
  });

  test('a board of one cell becomes a pair', () => {
    expect(dealt('pictures', { rows: 1, columns: 1 })).toMatchObject({ rows: 1, columns: 2, matches: 1 });
  });
});
