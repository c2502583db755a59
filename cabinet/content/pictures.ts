import type { Database } from '../storage/database.ts';
import { IMPORTED_FOLDER } from './picture-types.ts';

/** Pictures that the operator has imported. They live in the database, so that a backup holds them. */
export class Pictures {
  constructor(private readonly database: Database) {}

  read(game: string, path: string): Buffer | null {
    if (!path.startsWith(IMPORTED_FOLDER)) return null;
    const row = this.database.get<{ bytes: Uint8Array }>(
      'SELECT bytes FROM pictures WHERE game = ? AND path = ?',
      game,
      path,
    );
    return row ? Buffer.from(row.bytes) : null;
  }

  has(game: string, path: string): boolean {
    return this.database.get('SELECT 1 FROM pictures WHERE game = ? AND path = ?', game, path) !== undefined;
  }

  add(game: string, path: string, bytes: Buffer): void {
    this.database.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', game, path, bytes);
  }

  keepOnly(game: string, paths: readonly string[]): void {
    this.database.run(
      'DELETE FROM pictures WHERE game = ? AND path NOT IN (SELECT value FROM json_each(?))',
      game,
      JSON.stringify(paths),
    );
  }
}
