import { BOOKS } from '../money/ledger-store.ts';
import { CABINET_ID } from '../storage/cabinet-id.ts';
import type { Database, Parameter } from '../storage/database.ts';
import { CONTROLS_TRIAL, FIRST_BOOT, RECOVERY_NOTE } from '../storage/notes.ts';

/** What a restore does not take back: the books, and what the cabinet knows of itself. */
const OWN_TABLES = [BOOKS.table, 'revision'];
const OWN_SCOPES = [...BOOKS.scopes, CABINET_ID[0], RECOVERY_NOTE[0], FIRST_BOOT[0], CONTROLS_TRIAL[0]]
  .map((scope) => `'${scope}'`)
  .join();

/** Within the caller's transaction. Both databases are of the current format. */
export function copyTables(from: Database, to: Database): void {
  const tables = to.all<{ name: string }>("SELECT name FROM sqlite_schema WHERE type = 'table'");
  to.exec('PRAGMA defer_foreign_keys = ON');
  for (const { name } of tables.filter((table) => !OWN_TABLES.includes(table.name))) {
    const rows = `FROM "${name}"${name === 'kept_values' ? ` WHERE scope NOT IN (${OWN_SCOPES})` : ''}`;
    to.run(`DELETE ${rows}`);
    for (const row of from.all<Record<string, Parameter>>(`SELECT * ${rows}`)) {
      const values = Object.values(row);
      to.run(`INSERT INTO "${name}" VALUES (${values.map(() => '?')})`, ...values);
    }
  }
}
