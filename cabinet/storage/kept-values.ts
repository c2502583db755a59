import { checksumOf } from './checksums.ts';
import type { Database } from './database.ts';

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
    const json = JSON.stringify(value);
    const checksum = checksumOf({ scope, key, json });
    this.database.run('INSERT OR REPLACE INTO kept_values VALUES (?, ?, ?, ?)', scope, key, json, checksum);
  }

  delete(scope: string, key: string): void {
    this.database.run('DELETE FROM kept_values WHERE scope = ? AND key = ?', scope, key);
  }

  together(work: () => void): void {
    this.database.transaction(work);
  }
}
