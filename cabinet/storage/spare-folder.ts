import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, lstatSync, mkdirSync, statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { DataFolder } from '../kernel/paths.ts';

const MEMORY_DISK = '/dev/shm';
const PRIVATE = 0o700;
/** With less than this, a disk counts as nearly full. */
export const LOW_DISK_BYTES = 50 * 2 ** 20;

export function freeBytes(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

function sparePath(data: DataFolder): string {
  const name = createHash('sha256').update(`${process.getuid?.()} ${data.root}`).digest('hex').slice(0, 16);
  return join(existsSync(MEMORY_DISK) ? MEMORY_DISK : tmpdir(), `upright-${name}`);
}

/** The spare folder if there is one. Anyone could have made a folder of that name, so its owner is checked. */
export function findSpareFolder(data: DataFolder): string | null {
  const path = sparePath(data);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  return stats?.isDirectory() && stats.uid === (process.getuid?.() ?? 0) ? path : null;
}

/** A private folder in memory, for what a run needs to write when the data folder is full or read-only. */
export function spareFolder(data: DataFolder): string {
  mkdirSync(sparePath(data), { recursive: true, mode: PRIVATE });
  const folder = findSpareFolder(data);
  if (!folder) throw new Error(`${sparePath(data)} belongs to another user.`);
  return folder;
}

/** A folder of this name that has room: in the data folder if possible. */
export function writableFolder(data: DataFolder, name: string): string {
  try {
    mkdirSync(data.path(name), { recursive: true, mode: PRIVATE });
    accessSync(data.path(name), constants.W_OK);
    if (freeBytes(data.root) >= LOW_DISK_BYTES) return data.path(name);
  } catch {
    // The disk watch tells the operator.
  }
  return join(spareFolder(data), name);
}
