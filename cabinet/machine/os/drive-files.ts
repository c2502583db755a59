import { execFile } from 'node:child_process';
import { readdir } from 'node:fs/promises';
import { extname, join, relative } from 'node:path';
import { promisify } from 'node:util';
import { message } from '#core/messages/message.ts';
import type { DriveFile, DriveFileCalls } from '#core/protocol/machine.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import { built, type DataFolder } from '../../kernel/paths.ts';

const KINDS: Record<string, DriveFile['kind']> = { '.zip': 'game', '.json': 'settings', '.deb': 'update' };
const MARKS_A_GAME = /^(manifest\.json|index\.html?)$/i;
/** What Windows and macOS leave on a drive. */
const CLUTTER = /^([.$]|System Volume Information$|__MACOSX$|lost\+found$)/;
const DEEPEST = 2;
const MOST_ENTRIES = 500;
const PATIENCE_MS = 600_000;

type Found = Pick<DriveFile, 'file' | 'kind'>;

async function findIn(folder: string, depth = 0): Promise<Found[]> {
  // A drive may be pulled out at any moment.
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  if (depth > 0 && entries.some(({ name }) => MARKS_A_GAME.test(name))) return [{ file: folder, kind: 'game' }];
  const found: Found[] = [];
  for (const entry of depth < DEEPEST ? entries.filter(({ name }) => !CLUTTER.test(name)) : []) {
    const [file, kind] = [join(folder, entry.name), KINDS[extname(entry.name).toLowerCase()]];
    if (found.length >= MOST_ENTRIES) break;
    if (entry.isDirectory()) found.push(...(await findIn(file, depth + 1)));
    else if (entry.isFile() && kind) found.push({ file, kind });
  }
  return found;
}

async function listDrives(): ReturnType<DriveFileCalls['driveFiles']> {
  const [{ mountDrives }, { backupsIn }] = await Promise.all([
    import('../../backups/drives.ts'),
    import('../../backups/backup-shelf.ts'),
  ]);
  const [drives, files] = [await mountDrives(), [] as DriveFile[]];
  for (const { name: drive, folder } of drives) {
    if (!folder) continue;
    const backups = (await backupsIn(folder, drive)).map(({ file }) => file);
    for (const found of await findIn(folder))
      if (!backups.includes(found.file)) files.push({ ...found, drive, name: relative(folder, found.file) });
  }
  files.sort((one, other) => one.kind.localeCompare(other.kind) || one.name.localeCompare(other.name));
  return { files, drives: drives.length, problems: drives.flatMap(({ problem }) => problem ?? []) };
}

/** Games, settings and updates on USB drives. */
export class DriveFiles implements Feature {
  readonly calls: Handlers<DriveFileCalls> = {
    driveFiles: { roles: STAFF, args: [], run: listDrives },
    takeFromDrive: { roles: STAFF, args: [ARG.text], run: (file) => this.take(file) },
  };

  constructor(private readonly data: DataFolder) {}

  /** The command line does it, in a process of its own, so that building a large game never holds up a coin. */
  private async take(file: string): Promise<string> {
    const kind = (await listDrives()).files.find((listed) => listed.file === file)?.kind;
    if (kind !== 'game' && kind !== 'settings') throw new Refusal(message('machine-file-gone'));
    const command = [built('cli', 'upright.cjs'), ...(kind === 'game' ? ['add'] : ['config', 'import']), file];
    const options = { timeout: PATIENCE_MS, maxBuffer: 2 ** 24 };
    const { stdout, stderr } = await promisify(execFile)(
      process.execPath,
      [...command, '--data', this.data.root],
      options,
    ).catch((failed) => {
      throw new Refusal(`${failed.stderr}${failed.stdout}`.trim() || message('machine-file-stalled'));
    });
    return (kind === 'game' ? stdout + stderr : stderr).trim();
  }
}
