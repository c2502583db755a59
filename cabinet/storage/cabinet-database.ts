import { mkdirSync } from 'node:fs';
import { createNanoEvents } from 'nanoevents';
import { message } from '#core/messages/message.ts';
import { Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Database, DiskTrouble, type Parameter } from './database.ts';
import { identityOf, putInPlace, removeDatabase, setAside } from './files.ts';
import { LOCK_FILE } from './folder-lock.ts';
import { Journal } from './journal.ts';
import { addRecoveryNote } from './notes.ts';
import { prepareStandIn, prepareWritable } from './open.ts';
import { advance } from './revision.ts';
import type { Session } from './sqlite.ts';
import type { Auditor } from './tokens.ts';

const WAL_BYTES = 4 * 2 ** 20;

/** The cabinet's own database. Each change is numbered and journalled, and none goes into a file that has been deleted. */
export class CabinetDatabase extends Database {
  readonly events = createNanoEvents<{ rescued(): void }>();
  /** How many changes it has taken in this run. */
  written = 0;
  private readonly journal: Journal;
  /** Collects the rows that change. There is none while a copy stands in. */
  private session: Session | null = null;
  private identity = '';

  constructor(
    private readonly data: DataFolder,
    readonly auditor: Auditor,
  ) {
    super(':memory:');
    this.journal = new Journal(data);
    this.open();
  }

  /** The disk cannot be written, so this is a copy that refuses every write as the disk would. */
  get isStandIn(): boolean {
    return this.session === null;
  }

  override run(sql: string, ...parameters: Parameter[]): number {
    return this.transaction(() => super.run(sql, ...parameters));
  }

  override transaction<Result>(work: () => Result): Result {
    if (this.connection.isTransaction) return work();
    this.keepInPlace();
    const before = this.changedRows();
    const [result, revision] = super.transaction(() => [work(), this.changedRows() > before && advance(this)] as const);
    if (revision && this.session) {
      this.written++;
      this.journal.append(revision, this.session.changeset());
      this.session.close();
      this.session = this.connection.createSession();
    }
    return result;
  }

  /** Throws, and stays a stand-in, while the disk still cannot be written. */
  leaveStandIn(): void {
    const file = prepareWritable(this.data, this.auditor);
    this.openEither(() => file);
    if (this.isStandIn) throw new DiskTrouble(null);
  }

  /** Files that are deleted while open go on working until they are closed, so all of it can still be written out again. */
  keepInPlace(): void {
    if (this.isStandIn || this.identity === this.identityNow()) return;
    const [file, rescued] = [this.file, `${this.file}.rescued`];
    try {
      mkdirSync(this.data.root, { recursive: true, mode: 0o700 });
      removeDatabase(rescued);
      this.copyTo(rescued);
    } catch (error) {
      const trouble = new DiskTrouble(error);
      this.onError(trouble);
      throw trouble;
    }
    this.close();
    try {
      setAside(file);
      putInPlace(rescued, file);
    } finally {
      this.open();
    }
    addRecoveryNote(this, message('recovery-rescued', { folder: this.data.root }));
    this.events.emit('rescued');
    this.identity = this.identityNow();
  }

  /** Leaves everything in the one file, for whoever copies it by hand. */
  finish(): void {
    try {
      this.keepInPlace();
      this.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // On a full disk the log stays beside it, and nothing is lost.
    }
    this.close();
  }

  private open(): void {
    this.openEither(() => prepareWritable(this.data, this.auditor));
  }

  private openEither(writable: () => string): void {
    try {
      this.reconnect(writable(), `PRAGMA synchronous = FULL; PRAGMA journal_size_limit = ${WAL_BYTES}`);
      this.session = this.connection.createSession();
      this.identity = this.identityNow();
    } catch (error) {
      if (error instanceof Refusal && !(error instanceof DiskTrouble)) throw error;
      this.close();
      this.session = null;
      this.reconnect(prepareStandIn(this.data, this.auditor), 'PRAGMA query_only = ON');
    }
  }

  private reconnect(file: string, pragmas: string): void {
    this.close();
    [this.file, this.connection] = [file, this.connect(file)];
    // The first read makes the log.
    this.exec(`${pragmas}; SELECT 1 FROM revision`);
  }

  private changedRows(): number {
    return this.value<number>('SELECT total_changes()');
  }

  private identityNow(): string {
    return [this.file, `${this.file}-wal`, `${this.file}-shm`, this.data.path(LOCK_FILE)].map(identityOf).join();
  }
}
