import type { Place } from '../scores/places.ts';
import type { ScoreBoard } from '../scores/table.ts';
import type { Score } from '../sdk/rules/score.ts';

export interface ReportedScore extends Score {
  /** Chosen by the host, so that a repeated call stores the score once. */
  readonly id: string;
}

export interface ScoreCalls {
  /** For each group of ids, the best place of its scores that still lack a name, as if each group had one. */
  placesToName(game: string, groups: readonly (readonly string[])[]): (Place | null)[];
  /**
   * Returns false, and changes nothing, when the name filter refuses the name. In a table with one row for each name,
   * an empty one stands for the player's number.
   */
  nameScores(game: string, ids: readonly string[], name: string): boolean;
  /** Whether the name filter lets a player's words onto the screen. */
  allowsWords(text: string): boolean;
  /** The tables of one game, or with null of every game. */
  scoreBoards(game: string | null): ScoreBoard[];
  deleteScore(id: string): void;
  /** Null stands for all. */
  clearScores(game: string | null, table: string | null): void;
  /** Writes every table into a drive's folder, or with null into the data folder, and returns the file's path. */
  saveScores(format: 'text' | 'csv', drive: string | null): Promise<string>;
}
