import type { Message, Player, Score } from 'upright/sdk/rules';
import type { Board, Mark } from './cube.ts';
import type { Opponent } from './engine/index.ts';
import type { Ending, Game } from './game.ts';

/** Who plays a mark. */
export type Seat = Player | Opponent;

export function isComputer(seat: Seat): seat is Opponent {
  return typeof seat === 'string';
}

/** The terms of one game. */
export interface Round {
  readonly board: Board;
  readonly first: Mark;
  readonly seats: Readonly<Record<Mark, Seat>>;
  readonly marksThreats: boolean;
  /** In a puzzle, the moves that blue has to win in. */
  readonly limit?: number;
  /** The computer is showing how a puzzle is solved. */
  readonly solution?: boolean;
}

/** The games that one credit buys. */
export interface Contest {
  /** No game is left. */
  readonly spent: boolean;
  next(): Round;
  settle(ending: Ending, game: Game): void;
  /** What stands if the player leaves now. */
  scores(): Score[];
  headline(): Message;
}
