import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DataFolder } from '../kernel/paths.ts';

/** A file, since the display starts before the database is open, and a backup must not carry it to another machine. */
const fileIn = (data: DataFolder) => data.path('display', 'last-working');

export const lastWorking = (data: DataFolder): string =>
  existsSync(fileIn(data)) ? readFileSync(fileIn(data), 'utf8') : '';

export function noteWorking(data: DataFolder, name: string): void {
  try {
    if (lastWorking(data) === name) return;
    mkdirSync(dirname(fileIn(data)), { recursive: true, mode: 0o700 });
    writeFileSync(fileIn(data), name);
  } catch {
    // The disk watch tells the operator.
  }
}
