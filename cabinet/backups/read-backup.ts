import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { booksAuditor } from '../money/auditor.ts';
import type { LedgerState } from '../money/ledger-state.ts';
import { storeIn } from '../money/ledger-store.ts';
import { cabinetId } from '../storage/cabinet-id.ts';
import {
  audit,
  checkContents,
  checkHeader,
  examine,
  formatOf,
  isDatabaseFile,
  migrate,
  newerFormat,
} from '../storage/checked.ts';
import { copyWithLog } from '../storage/files.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { MIGRATIONS } from '../storage/migrations/index.ts';
import { DATABASE_ENTRY, readLabel, unpack } from './archive.ts';

/** A backup that has been unpacked, checked and brought up to date. */
export interface Unpacked {
  readonly database: string;
  readonly cabinetId: string;
  readonly books: LedgerState;
}

async function unpackZip(file: string, into: string, known: readonly string[], withFolders: boolean): Promise<void> {
  try {
    const wanted = withFolders ? (await readLabel(file)).folders.filter((name) => known.includes(name)) : [];
    for (const name of wanted) mkdirSync(join(into, name));
    await unpack(file, into, known, wanted);
  } catch (error) {
    if (error instanceof Refusal || (error as NodeJS.ErrnoException).syscall) throw error;
    throw new Refusal(message('backup-unreadable', { cause: messageOf(error).split(/\.(?: |$)/)[0] ?? '' }));
  }
}

/** Takes a zip, or a copy of the database alone. `known` names the folders that a backup may hold. */
export async function readBackup(
  file: string,
  into: string,
  known: readonly string[],
  { withFolders }: { withFolders: boolean },
): Promise<Unpacked> {
  if (!existsSync(file)) throw new Refusal(message('backup-absent'));
  if (!statSync(file).isFile()) throw new Refusal(message('backup-not-a-file'));
  rmSync(into, { recursive: true, force: true });
  mkdirSync(into, { recursive: true });
  const database = join(into, DATABASE_ENTRY);
  if (isDatabaseFile(file)) copyWithLog(file, database);
  else await unpackZip(file, into, known, withFolders);
  if (!existsSync(database)) throw new Refusal(message('backup-without-database'));
  checkHeader(database);
  return examine(database, (backup) => {
    if (formatOf(backup) > MIGRATIONS.length) throw newerFormat(file);
    checkContents(backup, file);
    migrate(backup);
    audit(backup, booksAuditor);
    return { database, cabinetId: cabinetId(new KeptValues(backup)), books: storeIn(backup).load() };
  });
}
