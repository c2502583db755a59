import { message } from '#core/messages/message.ts';
import { Damaged, Database } from './database.ts';

/** Where a database stands in its own history. It orders copies, which a clock cannot be trusted to do. */
export interface Revision {
  /** Shared by a database and its copies. Empty in format 4. */
  readonly history: string;
  /** Goes up with each change. */
  readonly number: number;
  /** When the change was made. It is only ever shown. */
  readonly at: number;
  /** The same as the header's `user_version`, so that damage to that can be told from a newer format. */
  readonly format: number;
}

const COLUMNS = 'history, number, at, format';
const FORMAT_4: Revision = { history: '', number: 0, at: 0, format: 4 };

export function revisionOf(database: Database): Revision {
  if (!database.get("SELECT 1 FROM sqlite_schema WHERE name = 'revision'")) return FORMAT_4;
  // The row says it twice, since a copy with a garbled number could pass for the newest.
  const revision = database.get<Revision>(`SELECT ${COLUMNS} FROM revision WHERE repeated = history || number`);
  if (!revision) throw new Damaged(message('damage-revision'));
  return revision;
}

/** Null for a file that cannot be read. */
export function revisionOfFile(file: string): Revision | null {
  let database: Database | undefined;
  try {
    database = new Database(file);
    return revisionOf(database);
  } catch {
    return null;
  } finally {
    database?.close();
  }
}

/** Counts a change, with a number above `past` as well as above its own. */
export function advance(database: Database, past = 0): Revision {
  const next = '(max(number, CAST(? AS INTEGER)) + 1)';
  const sql = `UPDATE revision SET number = ${next}, repeated = history || ${next}, at = ? RETURNING ${COLUMNS}`;
  return database.get<Revision>(sql, past, past, Date.now()) as Revision;
}
