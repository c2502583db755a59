import { type Message, message, type Score } from 'upright/sdk/rules';
import { type Contest, isComputer, type Round, type Seat } from './contest.ts';
import { EMPTY_BOARD, type Mark } from './cube.ts';
import type { Ending } from './game.ts';
import { RIVALS } from './rivals.ts';

export interface Terms extends Pick<Round, 'seats' | 'marksThreats'> {
  /** Who starts each game, in rotation. */
  readonly starters: readonly Mark[];
  readonly games: number;
}

/** A person who plays the computer is spoken to, and not named. */
export const isAddressed = (seat: Seat, rival: Seat): boolean => !isComputer(seat) && isComputer(rival);

export function nameOf(seat: Seat, rival: Seat): Message {
  if (isComputer(seat)) return RIVALS[seat].name;
  return isAddressed(seat, rival) ? message('side-you') : message('side-player', { player: seat });
}

/** Games between the same two sides, with a tally and no score. */
export class Series implements Contest {
  readonly tally = { x: 0, o: 0, ties: 0 };
  begun = 0;

  constructor(readonly terms: Terms) {}

  get spent(): boolean {
    return this.begun >= this.terms.games;
  }

  next(): Round {
    const { seats, marksThreats, starters } = this.terms;
    return { board: EMPTY_BOARD, first: starters[this.begun++ % starters.length] as Mark, seats, marksThreats };
  }

  settle({ winner }: Ending): void {
    this.tally[winner ?? 'ties']++;
  }

  scores(): Score[] {
    return [];
  }

  headline(): Message {
    const { x, o } = this.tally;
    const { seats } = this.terms;
    const [wins, losses] = [Math.max(x, o), Math.min(x, o)];
    if (x === o) return message('headline-level', { wins });
    const [winner, loser] = x > o ? [seats.x, seats.o] : [seats.o, seats.x];
    return isAddressed(winner, loser)
      ? message('headline-you-win', { wins, losses })
      : message('headline-side-wins', { name: nameOf(winner, loser), wins, losses });
  }
}
