import type { Manifest, ScoreColumn } from '#schemas/generated/manifest.ts';
import { text } from '../messages/text.ts';

export const NAME_LENGTH = 10;

export interface ScoreTable {
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly size: number;
  readonly best: 'highest' | 'lowest';
  readonly onePerName: boolean;
  readonly columns: readonly ScoreColumn[];
}

export interface ScoreEntry {
  readonly id: string;
  /** Null until the player has given one. */
  readonly name: string | null;
  readonly score: number;
  readonly player: number;
  readonly columns: Readonly<Record<string, string | number>>;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly latestScore: number;
  readonly timesBest: number;
}

/** A table with its rows, best first. */
export interface ScoreBoard {
  readonly game: string;
  readonly gameTitle: string;
  readonly table: ScoreTable;
  readonly entries: readonly ScoreEntry[];
}

const DEFAULTS = { size: 10, best: 'highest', onePerName: false, columns: [] } as const;

export function tablesOf({ scores }: Pick<Manifest, 'scores'>): ScoreTable[] {
  const { tables = [], ...shared } = scores ?? {};
  return tables.map((table) => ({ ...DEFAULTS, label: text('scores-score'), ...shared, ...table }));
}

const lead = (table: ScoreTable, a: ScoreEntry, b: ScoreEntry) =>
  table.best === 'highest' ? a.score - b.score : b.score - a.score;

/** Best first. Given in the order that they were made, the earlier of equal scores stays ahead. */
export function ranked(table: ScoreTable, entries: readonly ScoreEntry[]): ScoreEntry[] {
  return entries.toSorted((a, b) => lead(table, b, a));
}

/** The one row of a name after another game under it. It takes the latest id, by which the player's row is lit. */
export function merged(table: ScoreTable, held: ScoreEntry, latest: ScoreEntry): ScoreEntry {
  const gain = lead(table, latest, held);
  return {
    ...(gain > 0 ? latest : held),
    id: latest.id,
    latestScore: latest.score,
    timesBest: held.timesBest + (gain >= 0 ? 1 : 0),
  };
}
