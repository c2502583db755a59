import {
  chmodSync,
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';

/** A database is its file and, beside it, these. */
export const DATABASE_PARTS = ['-wal', '-shm', '-journal', ''];

export function removeDatabase(file: string): void {
  for (const part of DATABASE_PARTS) rmSync(file + part, { force: true });
}

/** The copy can be written to, even where the original cannot. */
export function copyContents(from: string, to: string): void {
  copyFileSync(from, to);
  chmodSync(to, 0o600);
}

/** For a database that is not open. */
export function copyWithLog(from: string, to: string): void {
  removeDatabase(to);
  for (const part of ['', '-wal']) if (existsSync(from + part)) copyContents(from + part, to + part);
}

/** Moves what there is of a database into a new folder under damaged/, which it returns. Null if there is nothing. */
export function setAside(file: string): string | null {
  const parts = DATABASE_PARTS.map((part) => file + part).filter((part) => existsSync(part));
  if (parts.length === 0) return null;
  const shelf = join(dirname(file), 'damaged');
  mkdirSync(shelf, { recursive: true });
  const folder = mkdtempSync(join(shelf, `${dateStamp().split('T')[0]}-`));
  for (const part of parts) renameSync(part, join(folder, basename(part)));
  return folder;
}

/** Stays the same through writes and renames, and differs for a copy. Empty where there is no file. */
export function identityOf(file: string): string {
  const stats = statSync(file, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino}-${stats.birthtimeNs}` : '';
}

function flush(path: string, flags: string): void {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Gives a finished file its name, so that after a power cut it is there whole or not at all. */
export function putInPlace(finished: string, name: string): void {
  flush(finished, 'r+');
  renameSync(finished, name);
  flushFolder(dirname(name));
}

/** Makes the names in a folder outlast a power cut. */
export function flushFolder(folder: string): void {
  if (process.platform !== 'win32') flush(folder, 'r');
}

/** The local date and time in the form of ISO 8601, which sorts as text. */
export const dateStamp = (time = Date.now()): string =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString();

/** To the minute, in a form that reads the same in every language. */
export const timeStamp = (time: number): string => dateStamp(time).slice(0, 16).replace('T', ' ');
