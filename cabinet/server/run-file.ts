import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from '../kernel/paths.ts';
import { findSpareFolder, spareFolder } from '../storage/spare-folder.ts';

/** How the command line finds the running cabinet, and what a run leaves for the next. Only its owner can read it. */
export interface Run {
  readonly port: number;
  /** Left out once the run has stopped. */
  readonly secret?: string;
  readonly pid?: number;
  /** See Admission. */
  readonly ticket?: string;
}

const FILE = 'running.json';

function writeInto(folder: string, run: Run): void {
  const file = join(folder, FILE);
  writeFileSync(`${file}.new`, JSON.stringify(run), { mode: 0o600 });
  renameSync(`${file}.new`, file);
}

function readFrom(folder: string | null): Run | null {
  try {
    return folder ? JSON.parse(readFileSync(join(folder, FILE), 'utf8')) : null;
  } catch {
    return null;
  }
}

export function writeRun(data: DataFolder, run: Run): void {
  try {
    writeInto(data.root, run);
  } catch {
    writeInto(spareFolder(data), run);
    return;
  }
  const spare = findSpareFolder(data);
  if (spare) rmSync(join(spare, FILE), { force: true });
}

export const readRun = (data: DataFolder): Run | null => readFrom(findSpareFolder(data)) ?? readFrom(data.root);
