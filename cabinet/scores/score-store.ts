import type { ScoreEntry } from '#core/scores/table.ts';
import { renewChecksums } from '../storage/checksums.ts';
import type { Database, Parameter } from '../storage/database.ts';

type Row = Omit<ScoreEntry, 'columns'> & { columns: string };

export class ScoreStore {
  constructor(private readonly database: Database) {}

  /** In the order that they were made. */
  entries(game: string, table: string): ScoreEntry[] {
    return this.database
      .all<Row>(
        `SELECT id, name, score, player, columns, at, latest_score AS latestScore, times_best AS timesBest
         FROM scores WHERE game = ? AND board = ? ORDER BY sequence`,
        game,
        table,
      )
      .map((row) => ({ ...row, columns: JSON.parse(row.columns) }));
  }

  /** The scores of every game that have no name, in the order that they were made. */
  unnamed(): { id: string; game: string; board: string }[] {
    return this.database.all('SELECT id, game, board FROM scores WHERE name IS NULL ORDER BY sequence');
  }

  /** Does nothing when the id is there already. */
  add(game: string, table: string, entry: ScoreEntry): void {
    const { id, name, score, player, columns, at, latestScore, timesBest } = entry;
    const values = [id, game, table, name, score, player, JSON.stringify(columns), at, latestScore, timesBest];
    this.write(id, 'INSERT OR IGNORE INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)', values);
  }

  update(formerId: string, { id, name, latestScore, timesBest }: ScoreEntry): void {
    const values = [id, name, latestScore, timesBest, formerId];
    this.write(id, 'UPDATE scores SET id = ?, name = ?, latest_score = ?, times_best = ? WHERE id = ?', values);
  }

  delete(id: string): void {
    this.database.run('DELETE FROM scores WHERE id = ?', id);
  }

  clear(game: string | null, table: string | null): void {
    this.database.run('DELETE FROM scores WHERE game = coalesce(?, game) AND board = coalesce(?, board)', game, table);
  }

  together(work: () => void): void {
    this.database.transaction(work);
  }

  private write(id: string, sql: string, values: Parameter[]): void {
    this.together(() => {
      if (this.database.run(sql, ...values) > 0) renewChecksums(this.database, 'scores', 'id = ?', id);
    });
  }
}
