import type { DataFolder } from '../kernel/paths.ts';
import { Journal, type JournalContents } from './journal.ts';
import { revisionOfFile } from './revision.ts';
import { listSnapshots } from './snapshots.ts';

/** What a data folder shows of its database, apart from the database itself. */
export interface Evidence {
  readonly journal: JournalContents;
  readonly snapshots: readonly string[];
  /** Empty when nothing shows it. */
  readonly history: string;
  /** The highest revision that is known to have been written. */
  readonly newest: number;
}

export function gatherEvidence(data: DataFolder): Evidence {
  const [journal, snapshots] = [new Journal(data).read(), listSnapshots(data)];
  const [last, copy] = [journal.lines.at(-1), snapshots[0] ? revisionOfFile(snapshots[0]) : null];
  const history = (last ?? copy)?.history ?? '';
  const journalled = last ? last.number + Number(journal.torn) : 0;
  return { journal, snapshots, history, newest: Math.max(journalled, copy?.history === history ? copy.number : 0) };
}
