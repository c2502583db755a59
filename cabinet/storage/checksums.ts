import { crc32 } from 'node:zlib';
import type { Database } from './database.ts';

// SQLite itself misses a changed digit or letter, so the rows of these tables end in a checksum of their other columns.
const TABLES = ['kept_values', 'scores'] as const;

type Row = { checksum?: number | null } & Record<string, unknown>;

export const checksumOf = ({ checksum: _, ...columns }: Row): number => crc32(Object.values(columns).join('\n'));

/** Format 4 has no checksums. */
export function hasGarbledRow(database: Database): boolean {
  return TABLES.some((table) =>
    database
      .all<Row>(`SELECT * FROM ${table}`)
      .some((row) => row.checksum !== undefined && row.checksum !== checksumOf(row)),
  );
}

/** For the rows that a condition picks, within the transaction that has changed them. */
export function renewChecksums(database: Database, table: (typeof TABLES)[number], where: string, ...values: string[]) {
  const rows = database.all<Row & { place: number }>(
    `SELECT rowid AS place, * FROM ${table} WHERE ${where}`,
    ...values,
  );
  for (const { place, ...row } of rows)
    database.run(`UPDATE ${table} SET checksum = ? WHERE rowid = ?`, checksumOf(row), place);
}

/** For after a migration, which may have changed any row. */
export function renewAllChecksums(database: Database): void {
  for (const table of TABLES) renewChecksums(database, table, 'true');
}
