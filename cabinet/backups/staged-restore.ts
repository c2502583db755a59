import { existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { message } from '#core/messages/message.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Database } from '../storage/database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { causeOf } from './cause.ts';

/** Where a backup is unpacked. Its folders wait there until the database has been restored and no feature uses them. */
export const STAGED = 'restoring';
/** Set in the same transaction that restores the database, so a power cut leaves either all of a restore or none. */
export const RESTORE_COMMITTED = ['upkeep', 'restoring'] as const;
const REPLACED = '.replaced';

/** Only renames, so it needs no room on the disk. Cut off anywhere, it can be done again. */
export function swapStagedFolders(data: DataFolder, kept: KeptValues): void {
  if (!kept.get(...RESTORE_COMMITTED)) return;
  const staged = existsSync(data.path(STAGED)) ? readdirSync(data.path(STAGED), { withFileTypes: true }) : [];
  for (const { name } of staged.filter((entry) => entry.isDirectory() && !entry.name.endsWith(REPLACED))) {
    if (existsSync(data.path(name))) {
      rmSync(data.path(STAGED, name + REPLACED), { recursive: true, force: true });
      renameSync(data.path(name), data.path(STAGED, name + REPLACED));
    }
    renameSync(data.path(STAGED, name), data.path(name));
  }
  rmSync(data.path(STAGED), { recursive: true, force: true });
  try {
    kept.delete(...RESTORE_COMMITTED);
  } catch {
    // The restore is whole even if it has filled the disk, and the mark does no harm with nothing staged.
  }
}

/** Finishes a restore that the last service left, or clears away one that was cut off before it changed anything. */
export function finishRestore(data: DataFolder, database: Database, alerts: Alerts): void {
  try {
    swapStagedFolders(data, new KeptValues(database));
    if (existsSync(data.path(STAGED))) rmSync(data.path(STAGED), { recursive: true });
  } catch (error) {
    alerts.raise('restore', message('restore-unfinished', { cause: causeOf(error) }));
  }
}
