import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { message } from '#core/messages/message.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { checkFile, examine } from './checked.ts';
import { Damaged, Database } from './database.ts';
import { dateStamp, putInPlace, removeDatabase } from './files.ts';
import { Journal } from './journal.ts';
import { type Revision, revisionOf, revisionOfFile } from './revision.ts';
import type { Auditor } from './tokens.ts';

const KEPT_DAYS = 7;
/** A number orders them, since the clock may jump. */
const NAME = /^auto-(\d{6})-(.+)\.db$/;

/** Copies a database that may be in use, on another thread, and checks the copy. */
export async function copyDatabase(from: string, to: string, auditor: Auditor): Promise<void> {
  const source = new Database(from);
  removeDatabase(to);
  try {
    await source.copyInBackground(to);
  } finally {
    source.close();
  }
  // So that reading it writes nothing beside it.
  examine(to, (copy) => copy.exec('PRAGMA journal_mode = DELETE'));
  checkFile(to, auditor);
}

/** The automatic copies of the database, newest first. */
export function listSnapshots(data: DataFolder): string[] {
  const folder = data.path('backups');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => NAME.test(name)) : [];
  return names
    .sort()
    .reverse()
    .map((name) => join(folder, name));
}

/** Today's copy is replaced only by a later state of the same database. */
function nameFor(data: DataFolder, revision: Revision): string {
  const [newest = ''] = listSnapshots(data);
  const [, number = 0, date] = NAME.exec(basename(newest)) ?? [];
  const [today] = dateStamp().split('T');
  const held = newest ? revisionOfFile(newest) : null;
  const isEarlierState = held?.history === revision.history;
  if (isEarlierState && held.number > revision.number) throw new Damaged(message('damage-behind-copy'));
  const replaces = isEarlierState && date === today;
  return `auto-${String(Number(number) + Number(!replaces)).padStart(6, '0')}-${today}.db`;
}

function shelve(data: DataFolder, copy: string): void {
  const revision = examine(copy, revisionOf);
  putInPlace(copy, data.path('backups', nameFor(data, revision)));
  new Journal(data).startAt(revision);
  for (const old of listSnapshots(data).slice(KEPT_DAYS)) rmSync(old);
}

/** Makes or replaces today's copy, while the cabinet goes on. */
export async function takeSnapshot(data: DataFolder, auditor: Auditor): Promise<void> {
  const unfinished = data.path('backups', 'auto.new');
  mkdirSync(data.path('backups'), { recursive: true });
  try {
    await copyDatabase(data.path('cabinet.db'), unfinished, auditor);
    shelve(data, unfinished);
  } finally {
    removeDatabase(unfinished);
  }
}

/** For a database that has just been checked, and that the journal does not lead up to. */
export function takeFirstSnapshot(data: DataFolder, database: Database): void {
  const unfinished = data.path('backups', 'first.new');
  mkdirSync(data.path('backups'), { recursive: true });
  removeDatabase(unfinished);
  try {
    database.copyTo(unfinished);
    shelve(data, unfinished);
  } finally {
    removeDatabase(unfinished);
  }
}
