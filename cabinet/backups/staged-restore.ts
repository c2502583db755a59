import { existsSync, renameSync, rmSync } from 'node:fs';
import { messageOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { carryBooksOver } from '../money/restored-books.ts';
import { Database } from '../storage/database.ts';

/** A backup that has been unpacked and checked. It stays until it is applied, so a power cut cannot leave half. */
export const STAGED = 'restoring';

/** One transaction, because swapping the file under an open connection is not safe. */
function copyTables(database: Database): void {
  const named = (type: string) =>
    database.all<{ name: string; sql: string }>('SELECT name, sql FROM main.sqlite_schema WHERE type = ?', type);
  database.transaction(() => {
    const triggers = named('trigger');
    for (const { name } of triggers) database.exec(`DROP TRIGGER main."${name}"`);
    for (const { name } of named('table'))
      database.exec(`DELETE FROM main."${name}"; INSERT INTO main."${name}" SELECT * FROM backup."${name}"`);
    for (const { sql } of triggers) database.exec(sql);
  });
}

/** Runs before any feature has read the database. */
export function applyStagedRestore(data: DataFolder, database: Database): void {
  const [file, games] = [data.path(STAGED, 'cabinet.db'), data.path(STAGED, 'plugins')];
  try {
    if (!existsSync(file)) return;
    const backup = new Database(file);
    try {
      carryBooksOver(database, backup);
    } finally {
      backup.close();
    }
    database.run('ATTACH ? AS backup', file);
    try {
      copyTables(database);
    } finally {
      database.exec('DETACH backup');
    }
    if (!existsSync(games)) return;
    rmSync(data.path('plugins'), { recursive: true, force: true });
    renameSync(games, data.path('plugins'));
  } finally {
    rmSync(file, { force: true });
    rmSync(data.path(STAGED), { recursive: true, force: true });
  }
}

/** Applies a restore that the last service left staged. */
export function finishRestore(data: DataFolder, database: Database, alerts: Alerts): void {
  try {
    if (existsSync(data.path(STAGED))) applyStagedRestore(data, database);
  } catch (error) {
    alerts.raise('restore', `The backup could not be restored: ${messageOf(error)}`);
  }
}
