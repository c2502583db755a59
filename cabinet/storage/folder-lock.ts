import { accessSync, constants, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Database, isBusy } from './database.ts';
import { findSpareFolder, spareFolder } from './spare-folder.ts';

export const LOCK_FILE = 'cabinet.lock';

/** SQLite's file lock serves, because the system drops it however the process ends. */
function lockIn(folder: string): Database | 'taken' | 'impossible' {
  let lock: Database | undefined;
  try {
    accessSync(folder, constants.W_OK);
    lock = new Database(join(folder, LOCK_FILE));
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return lock;
  } catch (error) {
    lock?.close();
    return isBusy(error) ? 'taken' : 'impossible';
  }
}

/** Takes the data folder for this process, and returns what releases it, or null when another process has it. */
export function lockFolder(data: DataFolder): (() => void) | null {
  try {
    mkdirSync(data.root, { recursive: true, mode: 0o700 });
    accessSync(data.root, constants.R_OK | constants.X_OK);
  } catch (error) {
    throw new Refusal(`${data.root} cannot be the data folder (${messageOf(error)}). Choose another with --data.`);
  }
  const own = lockIn(data.root);
  // A process that found the folder read-only holds the spare one in its place.
  const spare = own === 'impossible' ? spareFolder(data) : findSpareFolder(data);
  const locks = spare ? [own, lockIn(spare)] : [own];
  const release = () => {
    for (const lock of locks) if (lock instanceof Database) lock.close();
  };
  if (!locks.includes('taken')) return release;
  release();
  return null;
}
