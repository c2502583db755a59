import { ranked, type ScoreEntry, type ScoreTable } from './table.ts';

/** Where a score stands in a table. */
export interface Place {
  readonly rank: number;
  readonly score: number;
  /** The table's title. */
  readonly table: string;
}

/**
 * The best place of each group of scores, or null for one that is off the table. A group is about to get one name, so
 * in a table with one row for each name it takes one place.
 */
export function placesIn(
  table: ScoreTable,
  entries: readonly ScoreEntry[],
  groups: readonly (readonly string[])[],
): (Place | null)[] {
  const all = ranked(table, entries);
  const bests = groups.map((ids) => all.find(({ id }) => ids.includes(id)));
  const grouped = new Set(groups.flat());
  const rows = table.onePerName ? all.filter((entry) => !grouped.has(entry.id) || bests.includes(entry)) : all;
  return bests.map((best) => {
    const rank = best ? rows.indexOf(best) + 1 : Number.POSITIVE_INFINITY;
    return best && rank <= table.size ? { rank, score: best.score, table: table.title } : null;
  });
}
