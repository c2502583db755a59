import type { Message } from 'upright/sdk/rules';

/** The key of each type's name. */
export const GAME_TYPES = {
  bigPictures: 'type-big-pictures',
  pictures: 'type-pictures',
  colors: 'type-colors',
  shapes: 'type-shapes',
  symbols: 'type-symbols',
  letters: 'type-letters',
  numbers: 'type-numbers',
  words: 'type-words',
  wordPairs: 'type-word-pairs',
  equations: 'type-equations',
  puzzles: 'type-puzzles',
  hiddenWords: 'type-hidden-words',
} as const;

export type GameType = keyof typeof GAME_TYPES;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export type Face =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'picture'; readonly url: string; readonly name: string }
  | { readonly kind: 'color'; readonly color: string; readonly name: string };

export type Pair = readonly [Face, Face];

export interface Card {
  /** Two cards match when this is equal. In Hidden Words, it is the word that brought the letter. */
  readonly pair: number;
  readonly face: Face;
}

export interface HiddenWord {
  readonly letters: readonly string[];
  readonly clue: string;
  /** How many letters the clue gives away from the start, if more than the first. */
  readonly given?: number;
}

export interface Board extends Size {
  readonly type: GameType;
  /** Row by row. A spare cell is null. */
  readonly cards: readonly (Card | null)[];
  /** The pairs, or the hidden words, to find. */
  readonly matches: number;
  readonly words: readonly HiddenWord[];
  /** The picture that a Puzzles board uncovers. */
  readonly picture?: string;
  /** Tells the players why the board is not the one that they asked for. */
  readonly notice?: Message;
}

export function letterAt(board: Board, cell: number): string {
  const face = board.cards[cell]?.face;
  return face?.kind === 'text' ? face.text : '';
}

/** The expected turns of a perfect memory: about 1.61 a pair (Velleman and Warrington, 2013). */
export function par({ type, matches }: Board): number {
  if (type === 'hiddenWords') return matches;
  return Math.round((3 - 2 * Math.LN2) * matches + 7 / 8 - 2 * Math.LN2);
}
