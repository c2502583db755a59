import { existsSync } from 'node:fs';
import type { DataFolder } from '../kernel/paths.ts';
import { Journal, type JournalContents } from './journal.ts';
import { revisionOfFile } from './revision.ts';
import { listSnapshots } from './snapshots.ts';

/** What a data folder shows of its database, apart from the database itself. */
export interface Evidence {
  readonly journal: JournalContents;
  readonly snapshots: readonly string[];
  /** The folder has been used, even if no copy in it can be read. */
  readonly hadCopies: boolean;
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
  const newest = Math.max(journalled, copy?.history === history ? copy.number : 0);
  return { journal, snapshots, hadCopies: existsSync(data.path('backups')), history, newest };
}
