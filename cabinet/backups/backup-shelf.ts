import { readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { BackupFile } from '#core/protocol/upkeep.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { dateStamp } from '../storage/files.ts';

const MADE_BY_MENU = /^upright-[\d-]+\.zip$/;
const RESTORABLE = /^(upright.*\.zip|before-restore\.zip|auto-.*\.db)$/i;
const KEPT_IN_DATA_FOLDER = 5;

/** The backups in a folder. One that has gone, or may not be read, has none. */
export function backupsIn(folder: string, place: string): BackupFile[] {
  try {
    return readdirSync(folder)
      .filter((name) => RESTORABLE.test(name))
      .map((name) => {
        const file = join(folder, name);
        const kind = name.endsWith('.db') ? 'automatic' : name.startsWith('before') ? 'before restore' : 'full';
        return { file, place, kind, time: statSync(file).mtimeMs };
      });
  } catch {
    return [];
  }
}

export const backupName = (): string => `upright-${dateStamp().slice(0, 19).replace('T', '-').replaceAll(':', '')}.zip`;

/** Drops the oldest of the menu's backups from the data folder. `newest` stays, whatever the clock has done. */
export function pruneBackups(data: DataFolder, newest: string): void {
  const others = readdirSync(data.path('backups')).filter((name) => MADE_BY_MENU.test(name) && name !== newest);
  for (const name of others.sort().slice(0, 1 - KEPT_IN_DATA_FOLDER)) rmSync(data.path('backups', name));
}
