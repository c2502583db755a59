import { existsSync, rmSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Text } from '#core/messages/message.ts';
import { type BackupFile, DESTRUCTIVE_STEPS } from '#core/protocol/upkeep.ts';
import { dateStamp } from '../storage/files.ts';
import { revisionOfFile } from '../storage/revision.ts';
import { readLabel } from './archive.ts';

const MADE_BY_MENU = /^upright-[\d-]+\.zip$/;
const RESTORABLE = /^(upright.*\.zip|before-.*\.(zip|db)|auto-.*\.db)$/i;
const KEPT_IN_DATA_FOLDER = 5;

function kindOf(name: string): BackupFile['kind'] {
  const step = DESTRUCTIVE_STEPS.find((one) => name.startsWith(`before-${one}`));
  return step ?? (name.endsWith('.db') ? 'automatic' : 'full');
}

/** Copying a file changes its own time, so that serves only where the file records none. */
async function timeOf(file: string): Promise<number> {
  const recorded = file.endsWith('.db') ? revisionOfFile(file)?.at : (await readLabel(file).catch(() => null))?.madeAt;
  return recorded || statSync(file).mtimeMs;
}

/** The backups in a folder. One that has gone, or may not be read, has none. */
export async function backupsIn(folder: string, place: Text): Promise<BackupFile[]> {
  const describe = async (name: string) => {
    const file = join(folder, name);
    return { file, place, kind: kindOf(name), time: await timeOf(file) };
  };
  const names = await readdir(folder).catch(() => []);
  const files = await Promise.allSettled(names.filter((name) => RESTORABLE.test(name)).map(describe));
  return files.flatMap((file) => (file.status === 'fulfilled' ? file.value : []));
}

/** A name that the folder does not have yet, even if the clock shows the same time at every start. */
export function backupName(folder: string): string {
  const stem = `upright-${dateStamp().slice(0, 19).replace('T', '-').replaceAll(':', '')}`;
  for (let count = 1; ; count++) {
    const name = count === 1 ? `${stem}.zip` : `${stem}-${count}.zip`;
    if (!existsSync(join(folder, name))) return name;
  }
}

/** Drops the earliest of the menu's backups from a folder, by their revisions. `newest` stays in any case. */
export async function pruneBackups(folder: string, newest: string): Promise<void> {
  const names = (await readdir(folder)).filter((name) => MADE_BY_MENU.test(name) && name !== newest).sort();
  const others = await Promise.all(
    names.map(async (name) => {
      const label = await readLabel(join(folder, name)).catch(() => null);
      return { name, revision: label?.revision ?? 0 };
    }),
  );
  others.sort((a, b) => a.revision - b.revision);
  for (const { name } of others.slice(0, 1 - KEPT_IN_DATA_FOLDER)) rmSync(join(folder, name));
}
