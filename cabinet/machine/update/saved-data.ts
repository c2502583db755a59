import { execFileSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { DataFolder } from '../../kernel/paths.ts';

/** In the data folder. */
export const UPDATE = 'update';
/** Made when the data has gone back, and removed by the cabinet when it has booked the coins of the trial. */
export const WENT_BACK = 'went-back';
/** The log says why an update failed, and the browser's profile may hold coins that the service has not had yet. */
const LEFT_ALONE = [UPDATE, 'logs', 'display'];

const entriesOf = (data: DataFolder) =>
  readdirSync(data.root, { withFileTypes: true }).filter(({ name }) => !LEFT_ALONE.includes(name));

const remove = (path: string) => rmSync(path, { recursive: true, force: true });

export function flushDisk(path: string): void {
  execFileSync('sync', ['--file-system', path]);
}

export function discardSavedData(data: DataFolder): void {
  if (!existsSync(data.path(UPDATE, WENT_BACK))) remove(data.path(UPDATE));
}

/** Keeps the stopped cabinet's data as it is. Games and backups are only ever replaced whole, so a link to each will do. */
export function saveData(data: DataFolder): void {
  discardSavedData(data);
  const saved = data.path(UPDATE, 'before');
  remove(saved);
  mkdirSync(saved, { recursive: true });
  for (const entry of entriesOf(data)) {
    if (entry.isFile()) copyFileSync(data.path(entry.name), join(saved, entry.name));
    else execFileSync('cp', ['--archive', '--link', data.path(entry.name), saved]);
  }
  flushDisk(data.root);
}

/** Only removes and renames, so it needs no room on the disk. Cut off anywhere, it can be done again. */
export function putDataBack(data: DataFolder): void {
  const [saved, returning] = [data.path(UPDATE, 'before'), data.path(UPDATE, 'returning')];
  if (existsSync(saved)) {
    for (const { name } of entriesOf(data)) remove(data.path(name));
    flushDisk(data.root);
    renameSync(saved, returning);
  }
  if (existsSync(returning)) {
    for (const name of readdirSync(returning)) renameSync(join(returning, name), data.path(name));
    renameSync(returning, data.path(UPDATE, WENT_BACK));
  }
  flushDisk(data.root);
}
