import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, message } from '#core/messages/message.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { audit, checkContents, checkHeader, examine, migrate } from './checked.ts';
import { Damaged, type Database } from './database.ts';
import { type Evidence, gatherEvidence } from './evidence.ts';
import { copyWithLog, DATABASE_PARTS, putInPlace, removeDatabase, timeStamp } from './files.ts';
import { addRecoveryNote } from './notes.ts';
import { recover } from './recovery.ts';
import { advance, type Revision, revisionOf } from './revision.ts';
import { takeFirstSnapshot } from './snapshots.ts';
import { spareFolder } from './spare-folder.ts';
import type { Auditor } from './tokens.ts';

/** What the operator should know about a database that is sound in itself. */
function doubtAbout({ history, number, at }: Revision, evidence: Evidence): Message | null {
  if (evidence.history && history !== evidence.history) return message('recovery-replaced');
  // Format 4 kept no journal, and a database that was copied alone into a new folder comes without one.
  if (!history || !(evidence.history || evidence.hadCopies)) return null;
  // A kill can come between a change and its line in the journal, but only for one change.
  const { damaged, torn, lines } = evidence.journal;
  const isShort = number > (lines.at(-1)?.number ?? 0) + 1;
  return damaged || torn || isShort ? message('recovery-no-journal', { time: timeStamp(at) }) : null;
}

/** Checks a database and brings it up to date. Returns what is wrong, if it has to be rebuilt. */
function troubleWith(file: string, name: string, evidence: Evidence, auditor: Auditor): Message | null {
  try {
    checkHeader(file);
    return examine(file, (database) => {
      checkContents(database, name);
      const revision = revisionOf(database);
      if (revision.history === evidence.history && revision.number < evidence.newest) return message('recovery-behind');
      migrate(database);
      audit(database, auditor);
      const doubt = doubtAbout(revision, evidence);
      if (doubt) {
        addRecoveryNote(database, doubt);
        advance(database);
      }
      return null;
    });
  } catch (error) {
    if (error instanceof Damaged) return message('recovery-damaged', { cause: error.reason });
    throw error;
  }
}

/** A database gets its name only when it is complete, so one that cannot be read is damaged and not merely new. */
function create(file: string): void {
  removeDatabase(file);
  removeDatabase(`${file}.new`);
  examine(`${file}.new`, migrate);
  putInPlace(`${file}.new`, file);
}

/** Leaves a sound database at `file`, which holds the newest good state. */
function makeSound(data: DataFolder, file: string, evidence: Evidence, auditor: Auditor): void {
  const wasUsed = evidence.history !== '' || evidence.snapshots.length > 0 || existsSync(`${file}-wal`);
  if (!existsSync(file) && !wasUsed) return create(file);
  const trouble = existsSync(file)
    ? troubleWith(file, data.path('cabinet.db'), evidence, auditor)
    : message('recovery-missing');
  if (trouble) recover(file, trouble, evidence, auditor);
}

/** The journal has to go on from a copy, and to have no gap. */
function anchorJournal(data: DataFolder, database: Database, { journal, snapshots }: Evidence): void {
  const [{ history, number }, last] = [revisionOf(database), journal.lines.at(-1)];
  const isWhole = !journal.damaged && !journal.torn && last?.history === history && last.number === number;
  try {
    if (!isWhole || snapshots.length === 0) takeFirstSnapshot(data, database);
  } catch {
    // The automatic backup tries again in a few seconds, and tells the operator.
  }
}

/** Makes the cabinet's database ready to be opened, and returns its path. Throws when the disk does not allow writing. */
export function prepareWritable(data: DataFolder, auditor: Auditor): string {
  const file = data.path('cabinet.db');
  for (const path of [data.root, ...DATABASE_PARTS.map((part) => file + part)]) {
    if (existsSync(path)) accessSync(path, constants.W_OK);
  }
  const evidence = gatherEvidence(data);
  makeSound(data, file, evidence, auditor);
  examine(file, (database) => {
    database.exec('PRAGMA journal_mode = WAL');
    anchorJournal(data, database, evidence);
  });
  return file;
}

/** The same for a copy in memory, to be read while the disk does not allow writing. */
export function prepareStandIn(data: DataFolder, auditor: Auditor): string {
  const file = join(spareFolder(data), 'cabinet.db');
  copyWithLog(data.path('cabinet.db'), file);
  makeSound(data, file, gatherEvidence(data), auditor);
  return file;
}
