import type { Amounts } from '#core/credits/totals.ts';

/** A stretch of a run that one process wrote. Where two copies of a run have different ones, they have parted. */
export interface Sitting {
  readonly id: string;
  /** How many entries the run had when it began. */
  readonly after: number;
}

/**
 * A run of books is the entries that were written into one database file. Books are the sum of their runs, so two sets
 * are joined by taking each run once, from the set that has more of it.
 */
export interface Run {
  readonly id: string;
  readonly entries: number;
  /** How many entries it had when the books were last cleared. */
  readonly clearedAfter: number;
  readonly sittings: readonly Sitting[];
}

/** A run with its share of the books. */
export interface EndedRun extends Run {
  readonly tallies: Readonly<Record<string, Amounts>>;
  /** What it added to the purse's change. */
  readonly change: number;
}

/** The run that entries go into. Its share of the books is whatever the ended runs leave. */
export interface OpenRun extends Run {
  /** The identity of its file. */
  readonly file: string;
}

/** How many entries two copies of a run have in common. */
export function sharedEntries(one: Run, other: Run): number {
  const parting = one.sittings.findIndex(({ id }, index) => id !== other.sittings[index]?.id);
  const at = parting < 0 ? one.sittings.length : parting;
  return Math.min(one.sittings[at]?.after ?? one.entries, other.sittings[at]?.after ?? other.entries);
}
