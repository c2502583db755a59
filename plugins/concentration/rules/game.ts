import { type Board, letterAt } from './board.ts';
import { anagramKey, LONGEST_WORD } from './hidden-words.ts';

export type Seat = 0 | 1;
export type PerSeat<T> = readonly [T, T];

/** In the order of the score table's TM column. */
export const TIMER_MODES = ['none', 'limit', 'timed'] as const;

export interface Rules {
  readonly seats: 1 | 2;
  readonly negative: boolean;
  readonly timer: (typeof TIMER_MODES)[number];
  /** Seconds for a turn. */
  readonly limit: number;
}

export interface Game {
  readonly board: Board;
  readonly rules: Rules;
  /** After a miss or a timeout the game waits, cards showing, until the move `resume`. */
  readonly phase: 'picking' | 'missed' | 'late' | 'over';
  readonly seat: Seat;
  readonly lastToPick: Seat;
  readonly picked: readonly number[];
  /** Who has won each cell. */
  readonly owners: readonly (Seat | null)[];
  /** The pairs or words found, in order. */
  readonly found: readonly number[];
  /** How many letters of each hidden word its clue gives away. */
  readonly shown: readonly number[];
  readonly scores: PerSeat<number>;
  readonly turns: number;
  /** When the turn runs out, in milliseconds. Null while no timer runs. */
  readonly deadline: number | null;
}

export type Move =
  { readonly kind: 'pick' | 'putBack'; readonly cell: number } | { readonly kind: 'confirm' | 'timeout' | 'resume' };

export const SECOND = 1000;
const POINTS = { plain: { match: 1, miss: 0 }, negative: { match: 2, miss: -1 } };
/** Spelling a word takes many more presses than turning two cards. */
const SPELLING_TIME = 3;

/** The seconds that a turn starts with. */
function turnSeconds({ board, rules }: Pick<Game, 'board' | 'rules'>): number {
  return rules.limit * (board.type === 'hiddenWords' ? SPELLING_TIME : 1);
}

export function secondsLeft({ deadline }: Game, now: number): number | null {
  return deadline === null ? null : Math.max(0, Math.ceil((deadline - now) / SECOND));
}

export function remaining({ board, found }: Game): number {
  return board.matches - found.length;
}

export function canPick(game: Game, cell: number): boolean {
  return Boolean(game.board.cards[cell]) && game.owners[cell] === null && !game.picked.includes(cell);
}

export function startGame(board: Board, rules: Rules, first: Seat, now: number): Game {
  const seat = rules.seats === 1 ? 0 : first;
  const owners = board.cards.map(() => null);
  const shown = board.words.map(({ given = 1 }) => given);
  return startTurn({ board, rules, seat, lastToPick: seat, owners, shown, found: [], scores: [0, 0], turns: 0 }, now);
}

/** The game after a move. A move that is not allowed gives back the same object. */
export function play(game: Game, move: Move, now: number): Game {
  if (game.phase === 'over') return game;
  if (game.phase !== 'picking') {
    const seat = game.rules.seats === 2 && game.seat === 0 ? 1 : 0;
    return move.kind === 'resume' ? startTurn({ ...game, seat }, now) : game;
  }
  if (secondsLeft(game, now) === 0) return fail(game, 'late');
  const spelling = game.board.type === 'hiddenWords';
  if (move.kind === 'pick' && canPick(game, move.cell) && game.picked.length < LONGEST_WORD) {
    const next = { ...game, picked: [...game.picked, move.cell], lastToPick: game.seat };
    return spelling || next.picked.length < 2 ? next : judge(next, pickedPair(next), now);
  }
  if (spelling && move.kind === 'putBack' && game.picked.includes(move.cell)) {
    return { ...game, picked: game.picked.filter((cell) => cell !== move.cell) };
  }
  return spelling && move.kind === 'confirm' && game.picked.length > 0 ? judge(game, pickedWord(game), now) : game;
}

function startTurn(game: Omit<Game, 'phase' | 'picked' | 'deadline'>, now: number): Game {
  const deadline = game.rules.timer === 'none' ? null : now + turnSeconds(game) * SECOND;
  return { ...game, phase: 'picking', picked: [], deadline };
}

function pickedPair({ board, picked }: Game): number | undefined {
  const [first, second] = picked.map((cell) => board.cards[cell]?.pair);
  return first === second ? first : undefined;
}

/** Any copy of a letter will do, so the letters left always spell exactly the words left. */
function pickedWord({ board, picked, found }: Game): number | undefined {
  const key = anagramKey(picked.map((cell) => letterAt(board, cell)));
  const word = board.words.findIndex(({ letters }) => anagramKey(letters) === key);
  return word < 0 || found.includes(word) ? undefined : word;
}

function judge(game: Game, match: number | undefined, now: number): Game {
  const points = POINTS[game.rules.negative ? 'negative' : 'plain'];
  if (match === undefined) return fail(award(game, points.miss), 'missed');
  const speed = game.rules.timer === 'timed' ? (secondsLeft(game, now) ?? 1) : 1;
  const next = {
    ...award(game, points.match * speed),
    owners: game.owners.map((owner, cell) => (game.picked.includes(cell) ? game.seat : owner)),
    found: [...game.found, match],
    turns: game.turns + 1,
  };
  return remaining(next) > 0 ? startTurn(next, now) : { ...next, phase: 'over', picked: [], deadline: null };
}

function award(game: Game, points: number): Game {
  return { ...game, scores: addTo(game.scores, game.seat, points) };
}

export function addTo([first, second]: PerSeat<number>, seat: Seat, amount: number): PerSeat<number> {
  return seat === 0 ? [first + amount, second] : [first, second + amount];
}

/** Each failed turn gives away one more letter of a hidden word, so nobody stays stuck. */
function fail(game: Game, phase: 'missed' | 'late'): Game {
  const helped = game.board.words.findIndex(
    ({ letters }, word) => !game.found.includes(word) && (game.shown[word] ?? 0) < letters.length,
  );
  const shown = game.shown.map((count, word) => count + Number(word === helped));
  return { ...game, phase, shown, turns: game.turns + 1, deadline: null };
}
