import { existsSync, mkdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { Restoration } from '#core/protocol/upkeep.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { booksAfterRestore } from '../money/restored-books.ts';
import { isDatabaseFile, openChecked } from '../storage/checked.ts';
import type { Database } from '../storage/database.ts';
import { copyContents, putInPlace } from '../storage/files.ts';
import { closeDatabase } from '../storage/open.ts';
import { copyDatabase } from '../storage/snapshots.ts';
import { writableFolder } from '../storage/spare-folder.ts';
import { filesBelow, pack, unpack } from './archive.ts';
import { STAGED } from './staged-restore.ts';

const CONTENTS = /^(cabinet\.db$|plugins\/)/;
const COLUMNS = `SELECT json_group_array(t.name || ' ' || c.name) FROM
  (SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name) t, pragma_table_info(t.name) c`;

/** The system's words for its own errors, without their code and the paths of scratch files. */
const causeOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

/** A zip of the database and the installed games. It works on a full or read-only data folder too. */
export async function writeBackup(data: DataFolder, database: Database, file: string): Promise<void> {
  const scratch = writableFolder(data, 'packing');
  const [copy, unfinished] = [join(scratch, 'cabinet.db'), `${file}.unfinished`];
  try {
    mkdirSync(scratch, { recursive: true });
    await copyDatabase(database.file, copy);
    await pack([['cabinet.db', copy], ...(await filesBelow(data.path('plugins'), 'plugins'))], unfinished);
    putInPlace(unfinished, file);
  } catch (error) {
    if (existsSync(unfinished)) rmSync(unfinished);
    throw new Refusal(`${file} could not be written: ${causeOf(error)}.`);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function unpackInto(folder: string, file: string): Promise<void> {
  if (!existsSync(file)) throw new Error('there is no such file');
  if (!statSync(file).isFile()) throw new Error('it is not a file');
  // An automatic copy holds the database alone, and leaves the games as they are.
  if (isDatabaseFile(file)) return copyContents(file, join(folder, 'cabinet.db'));
  mkdirSync(join(folder, 'plugins'));
  await unpack(file, folder, CONTENTS).catch((error) => {
    throw error.syscall ? error : new Error(`it is damaged, or not a backup (${messageOf(error).split('. ')[0]})`);
  });
  if (!existsSync(join(folder, 'cabinet.db'))) throw new Error('it holds no cabinet.db');
}

/** Checks a backup and lays it ready for the next opening of the database. What it will replace is kept. */
export async function stageRestore(data: DataFolder, database: Database, file: string): Promise<Restoration> {
  const [folder, replaced] = [data.path(`${STAGED}.new`), data.path('backups', 'before-restore.zip')];
  try {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder);
    await unpackInto(folder, file);
    const backup = openChecked(join(folder, 'cabinet.db'), file);
    const fits = backup.value(COLUMNS) === database.value(COLUMNS);
    const books = fits && booksAfterRestore(database, backup);
    closeDatabase(backup);
    if (!books) throw new Error("its tables are not a cabinet's");
    mkdirSync(data.path('backups'), { recursive: true });
    await writeBackup(data, database, replaced);
    renameSync(folder, data.path(STAGED));
    return { replaced, books };
  } catch (error) {
    if (existsSync(folder)) rmSync(folder, { recursive: true });
    const why = error instanceof Refusal ? error.message : `${file} cannot be restored: ${causeOf(error)}.`;
    throw new Refusal(`${why} Nothing was changed.`);
  }
}
