import type { Text } from '#core/messages/message.ts';
import { message } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import { Refusal } from '#core/refusal.ts';
import { type Connection, type Statement, sqlite, sqliteCode } from './sqlite.ts';

export type Parameter = string | number | null | Uint8Array;

export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCode(error));
export const isBusy = (error: unknown): boolean => sqliteCode(error).startsWith('SQLITE_BUSY');

/** A database that is not as it was written. */
export class Damaged extends Error {
  constructor(readonly reason: Text) {
    super(textOf(reason));
  }
}

export class DiskTrouble extends Refusal {
  constructor(cause: unknown) {
    super(message('storage-disk-trouble'), { cause });
  }
}

const REFUSED_WRITE = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/;
const ALL_PAGES = 2 ** 31 - 1;

/** A SQLite file. A write that has returned has reached the disk. */
export class Database {
  /** Hears of each error before it is thrown. */
  onError: (error: unknown) => void = () => {};
  protected connection: Connection;
  private readonly statements = new Map<string, Statement>();

  constructor(public file: string) {
    this.connection = this.connect(file);
  }

  exec(sql: string): void {
    this.watched(() => this.connection.exec(sql));
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.watched(() => this.prepared(sql).all(...parameters) as Row[]);
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.all<Row>(sql, ...parameters)[0];
  }

  /** The first column of the first row. */
  value<Value>(sql: string): Value {
    return Object.values(this.get<object>(sql) ?? {})[0];
  }

  /** Returns how many rows changed. */
  run(sql: string, ...parameters: Parameter[]): number {
    return this.watched(() => Number(this.prepared(sql).run(...parameters).changes));
  }

  /** All of it or none. Within another transaction, it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.connection.isTransaction) return work();
    this.exec('BEGIN IMMEDIATE');
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.connection.isTransaction) this.exec('ROLLBACK');
      throw error;
    }
  }

  /** In one step, since a write from another connection would start a copy in several steps afresh. */
  async copyInBackground(to: string): Promise<void> {
    await sqlite().backup(this.connection, to, { rate: ALL_PAGES });
  }

  copyTo(file: string): void {
    this.all('VACUUM INTO ?', file);
  }

  /** False, with nothing changed, unless the rows are as they were when the changeset was made. */
  applyChanges(changeset: Uint8Array): boolean {
    return this.watched(() => this.connection.applyChangeset(changeset));
  }

  close(): void {
    this.statements.clear();
    if (this.connection.isOpen) this.connection.close();
  }

  protected connect(file: string): Connection {
    // The defensive mode would ignore `PRAGMA journal_mode = OFF`.
    return this.watched(() => new (sqlite().DatabaseSync)(file, { defensive: false }));
  }

  protected watched<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      const error = REFUSED_WRITE.test(sqliteCode(cause)) ? new DiskTrouble(cause) : cause;
      this.onError(error);
      throw error;
    }
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
