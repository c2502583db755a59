import { type Message, message, type Random } from 'upright/sdk/rules';
import type { Round } from './contest.ts';
import { PUZZLE_LENGTHS, pickPuzzle } from './engine/puzzles.ts';
import type { Ending, Game } from './game.ts';
import { Run } from './run.ts';

/** Points for a puzzle, multiplied by the square of its length. */
const SOLVED = 100;
const LIFE_BONUS = 2000;
/** In a shorter puzzle, the marked threat would be the answer. */
const MARKED_FROM = 2;

/** Two puzzles of each length. One that is failed is solved on screen, and another takes its place. */
export class PuzzleRun extends Run {
  private readonly lengths: readonly number[];
  private dealt: Round | null = null;
  private failed: Round | null = null;

  constructor(
    shortest: number,
    private readonly random: Random,
  ) {
    const lengths = PUZZLE_LENGTHS.filter((moves) => moves >= shortest).flatMap((moves) => [moves, moves]);
    super('puzzles', lengths.length, LIFE_BONUS);
    this.lengths = lengths;
  }

  get owesSolution(): boolean {
    return this.failed !== null;
  }

  override get spent(): boolean {
    return super.spent && !this.owesSolution;
  }

  private get length(): number {
    return this.lengths[this.cleared] as number;
  }

  next(): Round {
    this.dealt = this.failed ? { ...this.failed, seats: { x: 'perfect', o: 'perfect' }, solution: true } : this.deal();
    this.failed = null;
    return this.dealt;
  }

  override settle(ending: Ending, game: Game): void {
    if (this.dealt?.solution) return;
    if (ending.winner !== 'x') this.failed = this.dealt;
    super.settle(ending, game);
  }

  protected pointsFor(): number {
    return SOLVED * this.length ** 2;
  }

  headline(): Message {
    return this.complete ? message('headline-all-puzzles') : message('headline-puzzles', { solved: this.cleared });
  }

  private deal(): Round {
    const { board, moves } = pickPuzzle(this.length, this.random);
    return { board, first: 'x', seats: { x: 1, o: 'perfect' }, marksThreats: moves >= MARKED_FROM, limit: moves };
  }
}
