import type * as Sqlite from '@photostructure/sqlite';
import { built, requirePackage } from '../kernel/paths.ts';

export type Connection = Sqlite.DatabaseSyncInstance;
export type Statement = Sqlite.StatementSyncInstance;
export type Session = ReturnType<Connection['createSession']>;

/**
 * Node's own `node:sqlite`, built as an add-on, since Node 20 lacks it. Unlike libsql it closes a file when it is told to.
 * Its package asks for Node 22, but the add-on needs only Node-API 8, which Node 20 has.
 */
export const sqlite = (): Pick<typeof Sqlite, 'DatabaseSync' | 'backup'> =>
  requirePackage(built('sqlite', `${process.platform}-${process.arch}.node`));

/** Such as SQLITE_FULL, or nothing for an error that is not SQLite's. */
export const sqliteCode = (error: unknown): string =>
  (error as { sqliteCodeName?: string } | null)?.sqliteCodeName ?? '';
