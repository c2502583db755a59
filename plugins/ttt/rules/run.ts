import type { Message, Score } from 'upright/sdk/rules';
import type { Contest, Round } from './contest.ts';
import type { Ending, Game } from './game.ts';

export const LIVES = 3;

/** A climb for points through a fixed number of stages. A win climbs, and anything else costs a life. */
export abstract class Run implements Contest {
  lives = LIVES;
  score = 0;
  cleared = 0;
  /** What the last game added to the score. */
  earned = 0;

  constructor(
    private readonly table: string,
    readonly stages: number,
    private readonly lifeBonus: number,
  ) {}

  get complete(): boolean {
    return this.cleared === this.stages;
  }

  get spent(): boolean {
    return this.complete || this.lives === 0;
  }

  abstract next(): Round;

  /** The points for winning the present stage. */
  protected abstract pointsFor(game: Game): number;

  abstract headline(): Message;

  settle({ winner }: Ending, game: Game): void {
    this.earned = winner === 'x' ? this.pointsFor(game) : 0;
    if (winner === 'x') this.cleared++;
    else this.lives--;
    if (this.complete) this.earned += this.lives * this.lifeBonus;
    this.score += this.earned;
  }

  scores(): Score[] {
    const { table, score, cleared } = this;
    return score > 0 ? [{ player: 1, table, score, columns: { cleared } }] : [];
  }
}
