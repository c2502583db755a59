import type { Random } from 'upright/sdk/rules';
import type { HiddenWord } from './board.ts';
import { type Content, distinct, identity, lettersOf, tidy } from './content.ts';

/** The most letters that a player can hold, and so the longest word. */
export const LONGEST_WORD = 12;
const SHORTEST_WORD = 2;
/** Shorter words are dealt only when nothing else fills the board. */
const GOOD_LENGTH = 3;

/** Equal for words made of the same letters. */
export function anagramKey(letters: readonly string[]): string {
  return letters.toSorted().join(' ');
}

function spell({ word, clue = '' }: Content['hiddenWords'][number]): HiddenWord {
  return { letters: lettersOf(identity(word).replace(/[^\p{L}\p{M}\p{N}]/gu, '')), clue: tidy(clue) };
}

/** The list in capitals, without spaces or punctuation. */
export function vocabularyOf({ hiddenWords }: Content): HiddenWord[] {
  return hiddenWords
    .map(spell)
    .filter(({ letters }) => letters.length >= SHORTEST_WORD && letters.length <= LONGEST_WORD);
}

function canSpell(letters: readonly string[], table: readonly string[]): boolean {
  const copies = (letter: string, among: readonly string[]) => among.filter((each) => each === letter).length;
  return letters.every((letter) => copies(letter, letters) <= copies(letter, table));
}

/** Enough to rule out every other listed answer to the clue that the table can spell: E Y _, where EAR would fit E _ _. */
function lettersToGive({ letters, clue }: HiddenWord, vocabulary: readonly HiddenWord[], table: readonly string[]) {
  const twins = vocabulary.filter(
    (other) =>
      other.letters.length === letters.length &&
      identity(other.clue) === identity(clue) &&
      anagramKey(other.letters) !== anagramKey(letters) &&
      canSpell(other.letters, table),
  );
  return 1 + Math.max(0, ...twins.map((twin) => letters.findIndex((letter, place) => letter !== twin.letters[place])));
}

/** Equal for words that only their last letter tells apart, as with CAR and CAB. */
const stemOf = ({ letters, clue }: HiddenWord) => `${identity(clue)}\n${letters.slice(0, -1).join('')}`;

/** Puts last the words that make a poor puzzle: the short ones, and then those whose clue might have to show them whole. */
function bestFirst(words: readonly HiddenWord[]): HiddenWord[] {
  const stems = words.map(stemOf);
  const flawsOf = ({ letters }: HiddenWord, stem = '') =>
    Number(letters.length < GOOD_LENGTH) + 2 * Number(stems.indexOf(stem) !== stems.lastIndexOf(stem));
  return words
    .map((word, at) => ({ word, flaws: flawsOf(word, stems[at]) }))
    .sort((a, b) => a.flaws - b.flaws)
    .map(({ word }) => word);
}

/** Words that fill the cells exactly, or as nearly as the list allows. No two are made of the same letters. */
export function drawHiddenWords(content: Content, cells: number, random: Random): readonly HiddenWord[] {
  const vocabulary = vocabularyOf(content);
  const words = distinct(random.shuffle(vocabulary), ({ letters }) => anagramKey(letters));
  const fillings = new Map<number, readonly HiddenWord[]>([[0, []]]);
  for (const word of bestFirst(words)) {
    for (const [filled, chosen] of [...fillings]) {
      const total = filled + word.letters.length;
      if (total <= cells && !fillings.has(total)) fillings.set(total, [...chosen, word]);
    }
    if (fillings.has(cells)) break;
  }
  const drawn = fillings.get(Math.max(...fillings.keys())) ?? [];
  const table = drawn.flatMap(({ letters }) => letters);
  return drawn.map((word) => ({ ...word, given: lettersToGive(word, vocabulary, table) }));
}
