import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { DataFolder } from '../kernel/paths.ts';
import { checkFile } from './checked.ts';
import { Database } from './database.ts';
import { dateStamp, putInPlace, removeDatabase } from './files.ts';

const KEPT_DAYS = 7;
/** A number orders them, since the clock may jump. */
const NAME = /^auto-(\d{6})-(.+)\.db$/;

/** Copies a database that may be in use, on another thread, and checks the copy. */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const source = new Database(from);
  removeDatabase(to);
  try {
    await source.copyInBackground(to);
  } finally {
    source.close();
  }
  checkFile(to, 'integrity_check');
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

/** Makes or replaces today's copy. */
export async function takeSnapshot(data: DataFolder): Promise<void> {
  const [, number = 0, date] = NAME.exec(basename(listSnapshots(data)[0] ?? '')) ?? [];
  const [today] = dateStamp().split('T');
  const name = `auto-${String(Number(number) + Number(date !== today)).padStart(6, '0')}-${today}.db`;
  const unfinished = data.path('backups', 'auto.new');
  mkdirSync(data.path('backups'), { recursive: true });
  try {
    await copyDatabase(data.path('cabinet.db'), unfinished);
    putInPlace(unfinished, data.path('backups', name));
  } finally {
    removeDatabase(unfinished);
  }
  for (const old of listSnapshots(data).slice(KEPT_DAYS)) rmSync(old);
}
