import type Sqlite from 'libsql';
import { Refusal } from '#core/refusal.ts';
import { requirePackage } from '../kernel/paths.ts';

type Parameter = string | number | null | Buffer;

export const errorCode = (error: unknown): string => String((error as { code?: unknown } | null)?.code);
export const isDamage = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(errorCode(error));

export class DiskTrouble extends Refusal {
  constructor(cause: unknown) {
    super('The disk is full, read-only or failing.', { cause });
  }
}

const REFUSED_WRITE = /^SQLITE_(FULL|IOERR|READONLY|CANTOPEN)/;

/** A SQLite file. A write that has returned has reached the disk. */
export class Database {
  /** Hears of each error before it is thrown. */
  onError: (error: unknown) => void = () => {};
  private connection: Sqlite.Database;
  private readonly statements = new Map<string, Sqlite.Statement>();
  private depth = 0;

  constructor(public file: string) {
    // To pick its binary libsql makes a diagnostic report, which is slow. Given none, it asks detect-libc.
    Object.assign(process.report, { getReport: () => ({}) });
    const Connection: typeof Sqlite = requirePackage('libsql');
    this.connection = new Connection(file);
  }

  /** How many rows this connection has changed. */
  get changes(): number {
    return this.value<number>('SELECT total_changes()');
  }

  exec(sql: string): void {
    this.watched(() => this.connection.exec(sql));
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.watched(() => this.prepared(sql).all(parameters) as Row[]);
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
    return this.watched(() => this.prepared(sql).run(parameters).changes);
  }

  /** All of it or none. Within another transaction, it is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.depth > 0) return work();
    this.exec('BEGIN IMMEDIATE');
    this.depth++;
    try {
      const result = work();
      this.exec('COMMIT');
      return result;
    } catch (error) {
      if (this.connection.inTransaction) this.exec('ROLLBACK');
      throw error;
    } finally {
      this.depth--;
    }
  }

  /** Carries on with the other's connection in place of its own. */
  takeOver(other: Database): void {
    this.close();
    this.file = other.file;
    this.connection = other.connection;
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  private watched<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      // A statement that failed keeps its place, and with it a lock.
      this.statements.clear();
      const error = REFUSED_WRITE.test(errorCode(cause)) ? new DiskTrouble(cause) : cause;
      this.onError(error);
      throw error;
    }
  }

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}
