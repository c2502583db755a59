import { type Message, message } from 'upright/sdk/rules';
import type { Round } from './contest.ts';
import { EMPTY_BOARD } from './cube.ts';
import type { Opponent } from './engine/index.ts';
import { type Game, movesOf } from './game.ts';
import { RIVALS, RUNGS } from './rivals.ts';
import { Run } from './run.ts';

/** Points for a win and for each move under par. Both are multiplied by the rung. */
const WIN = 1000;
const SPARE_MOVE = 50;
const PAR_MOVES = 20;
const LIFE_BONUS = 5000;

export class Ladder extends Run {
  constructor() {
    super('ladder', RUNGS.length, LIFE_BONUS);
  }

  /** The player always starts, since otherwise the last rung could not be climbed. */
  next(): Round {
    const rival = RUNGS[this.cleared] as Opponent;
    return { board: EMPTY_BOARD, first: 'x', seats: { x: 1, o: rival }, marksThreats: RIVALS[rival].easy };
  }

  protected pointsFor(game: Game): number {
    return (this.cleared + 1) * (WIN + SPARE_MOVE * Math.max(0, PAR_MOVES - movesOf(game, 'x')));
  }

  headline(): Message {
    const beaten = RUNGS[this.cleared - 1];
    if (!beaten) return message('headline-game-over');
    const { name } = RIVALS[beaten];
    return this.complete ? message('headline-all-beaten', { name }) : message('headline-beaten', { name });
  }
}
