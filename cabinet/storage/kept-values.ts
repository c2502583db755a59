import { crc32 } from 'node:zlib';
import type { Database } from './database.ts';

interface Row {
  readonly scope: string;
  readonly key: string;
  readonly json: string;
  readonly checksum?: number | null;
}

const checksumOf = ({ scope, key, json }: Row): number => crc32(`${scope}\n${key}\n${json}`);

/** JSON values by scope and key, for what needs no table of its own. */
export class KeptValues {
  constructor(private readonly database: Database) {}

  get<Value>(scope: string, key: string): Value | undefined {
    const row = this.database.get<{ json: string }>(
      'SELECT json FROM kept_values WHERE scope = ? AND key = ?',
      scope,
      key,
    );
    return row && JSON.parse(row.json);
  }

  all<Value>(scope: string): Map<string, Value> {
    const rows = this.database.all<{ key: string; json: string }>(
      'SELECT key, json FROM kept_values WHERE scope = ?',
      scope,
    );
    return new Map(rows.map(({ key, json }) => [key, JSON.parse(json)]));
  }

  set(scope: string, key: string, value: unknown): void {
    this.put({ scope, key, json: JSON.stringify(value) });
  }

  delete(scope: string, key: string): void {
    this.database.run('DELETE FROM kept_values WHERE scope = ? AND key = ?', scope, key);
  }

  together(work: () => void): void {
    this.database.transaction(work);
  }

  /** The name of a value that is not as it was written. SQLite itself misses a changed digit. Format 4 has no checksums. */
  firstAltered(): string | undefined {
    const row = this.rows().find((one) => one.checksum !== undefined && one.checksum !== checksumOf(one));
    return row && `${row.scope}/${row.key}`;
  }

  /** For after a migration, which may have changed any value. */
  renewChecksums(): void {
    for (const row of this.rows()) if (row.checksum !== checksumOf(row)) this.put(row);
  }

  private rows(): Row[] {
    return this.database.all<Row>('SELECT * FROM kept_values');
  }

  private put(row: Row): void {
    const values = [row.scope, row.key, row.json, checksumOf(row)];
    this.database.run('INSERT OR REPLACE INTO kept_values VALUES (?, ?, ?, ?)', ...values);
  }
}
