import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Damaged, migrate, openChecked } from './checked.ts';
import { Database, DiskTrouble } from './database.ts';
import { copyContents, DATABASE_PARTS, dateStamp, putInPlace, removeDatabase } from './files.ts';
import { KeptValues } from './kept-values.ts';
import { listSnapshots } from './snapshots.ts';
import { spareFolder } from './spare-folder.ts';

/** Where the story of a recovery waits in the database, until the operator has read it. */
export const RECOVERY_NOTE = ['upkeep', 'recovery'] as const;
const WAL_BYTES = 4 * 2 ** 20;

/** Makes a database out of the newest automatic copy that is sound, or out of nothing. */
function rebuild(data: DataFolder, file: string): { database: Database; source: string } {
  for (const snapshot of listSnapshots(data)) {
    removeDatabase(file);
    copyContents(snapshot, file);
    const source = `The copy of ${statSync(snapshot).mtime.toLocaleString('en-GB')} is in use; what came later is lost.`;
    try {
      return { database: openChecked(file, snapshot), source };
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
    }
  }
  removeDatabase(file);
  const database = new Database(file);
  migrate(database);
  return { database, source: 'There was no good copy, so the cabinet starts anew.' };
}

function setAside(file: string): string {
  const shelf = join(dirname(file), 'damaged');
  mkdirSync(shelf, { recursive: true });
  const folder = mkdtempSync(join(shelf, `${dateStamp().split('T')[0]}-`));
  for (const part of DATABASE_PARTS.map((suffix) => file + suffix)) {
    if (existsSync(part)) renameSync(part, join(folder, basename(part)));
  }
  return folder;
}

/** A database gets its name only when it is complete, so one that cannot be read is damaged and not merely new. */
function openOrRecover(data: DataFolder, file: string): Database {
  let trouble = listSnapshots(data).length > 0 ? 'missing.' : null;
  try {
    if (existsSync(file)) return openChecked(file, data.path('cabinet.db'));
  } catch (error) {
    if (!(error instanceof Damaged)) throw error;
    trouble = `damaged (${error.message}).`;
  }
  const { database, source } = rebuild(data, `${file}.new`);
  // A log without its database would be played into the new one.
  const kept = DATABASE_PARTS.some((part) => existsSync(file + part)) ? ` It is kept in ${setAside(file)}.` : '';
  if (trouble) {
    const note = `The database was ${trouble}${kept} ${source}`;
    new KeptValues(database).set(...RECOVERY_NOTE, note);
    console.error(note);
  }
  database.close();
  putInPlace(`${file}.new`, file);
  return openChecked(file);
}

/** The cabinet's database. Throws when the disk does not allow writing to it. */
export function openWritable(data: DataFolder): Database {
  const file = data.path('cabinet.db');
  for (const path of [data.root, ...DATABASE_PARTS.map((part) => file + part)]) {
    if (existsSync(path)) accessSync(path, constants.W_OK);
  }
  const database = openOrRecover(data, file);
  try {
    database.exec(`PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = ${WAL_BYTES}; SELECT 1 FROM kept_values`);
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** A copy in memory that can be read, and refuses every write as the disk would. */
function openStandIn(data: DataFolder): Database {
  const [original, file] = [data.path('cabinet.db'), join(spareFolder(data), 'cabinet.db')];
  removeDatabase(file);
  for (const part of ['', '-wal']) if (existsSync(original + part)) copyContents(original + part, file + part);
  const database = openOrRecover(data, file);
  database.exec('PRAGMA query_only = ON');
  return database;
}

export function openDatabase(data: DataFolder): Database {
  try {
    return openWritable(data);
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof DiskTrouble)) throw error;
    return openStandIn(data);
  }
}

/** Leaves everything in the one file, for whoever copies it by hand. */
export function closeDatabase(database: Database): void {
  try {
    database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  } catch {
    // On a full disk the log stays beside it, and nothing is lost.
  }
  database.close();
}
