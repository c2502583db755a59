import type { Player } from '../../input/controls.ts';
import { withCommas } from '../../messages/commas.ts';

export interface Score {
  readonly player: Player;
  /** The id of a table in the manifest. */
  readonly table: string;
  readonly score: number;
  /** Values for the table's own columns, by column id. */
  readonly columns?: Readonly<Record<string, string | number>>;
  /** When the game already knows it. The player is then not asked for one. */
  readonly name?: string;
}

export interface Outcome {
  /** Shown over name entry and the score table, such as "Player 2 wins". */
  readonly headline?: string;
  readonly scores?: readonly Score[];
}

/** As `12,340`. It spares a game the first `Intl` formatter of a page, which takes longer than a frame. */
export const formatScore = (points: number): string => withCommas(String(points));
