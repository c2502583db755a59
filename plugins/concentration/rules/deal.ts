import { message, type Random } from 'upright/sdk/rules';
import { type Board, type Card, GAME_TYPES, type GameType, type Size } from './board.ts';
import { type Content, inUse } from './content.ts';
import { drawHiddenWords } from './hidden-words.ts';
import { PAIRS } from './pairs.ts';

const FEWEST_CELLS = 2;
/** In choosing a smaller board, a spare cell is as bad as this much difference between rows and columns. */
const SPARE_COST = 2;

type Deck = Pick<Board, 'matches' | 'words'> & { readonly cards: readonly Card[] };

function buildDeck(type: GameType, cells: number, content: Content, random: Random): Deck {
  if (type === 'hiddenWords') {
    const words = drawHiddenWords(content, cells, random);
    const cards = words.flatMap(({ letters }, pair) =>
      letters.map((text): Card => ({ pair, face: { kind: 'text', text } })),
    );
    return { cards, words, matches: words.length };
  }
  const pairs = PAIRS[type](content, Math.floor(cells / 2), random);
  const cards = pairs.flatMap((faces, pair) => faces.map((face) => ({ pair, face })));
  return { cards, words: [], matches: pairs.length };
}

/** The neatest grid for fewer cards than were asked for. */
function shrink(limit: Size, cards: number): Size {
  const cost = ({ rows, columns }: Size) => (rows * columns - cards) * SPARE_COST + Math.abs(columns - rows);
  return Array.from({ length: limit.rows }, (_, index) => ({
    rows: index + 1,
    columns: Math.ceil(cards / (index + 1)),
  }))
    .filter(({ columns }) => columns <= limit.columns)
    .reduce((best, size) => (cost(size) < cost(best) ? size : best));
}

/** Spare cells go in the middle, where they look meant. */
function spread(cards: readonly Card[], { rows, columns }: Size): (Card | null)[] {
  const spares = Array<null>(rows * columns - cards.length).fill(null);
  const middle = Math.floor(cards.length / 2);
  return [...cards.slice(0, middle), ...spares, ...cards.slice(middle)];
}

/** Always gives a board that can be finished. With too little content it is smaller, and with none it is Numbers. */
export function deal(type: GameType, wanted: Size, content: Content, random: Random): Board {
  const cells = wanted.rows * wanted.columns;
  if (cells < FEWEST_CELLS) return deal(type, { rows: 1, columns: FEWEST_CELLS }, content, random);
  const deck = buildDeck(type, cells, content, random);
  if (deck.matches === 0) {
    return {
      ...deal('numbers', wanted, content, random),
      notice: message('notice-no-content', { type: message(GAME_TYPES[type]) }),
    };
  }
  const short = cells - deck.cards.length > 1;
  const size = short ? shrink(wanted, deck.cards.length) : wanted;
  const puzzles = type === 'puzzles' ? inUse(content.puzzles) : [];
  return {
    type,
    ...size,
    ...deck,
    cards: spread(random.shuffle(deck.cards), size),
    ...(puzzles.length > 0 && { picture: random.pick(puzzles).picture }),
    ...(short && { notice: message('notice-short-list', { matches: deck.matches }) }),
  };
}
