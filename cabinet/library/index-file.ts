import { mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { createNanoEvents } from 'nanoevents';
import type { Log } from '../kernel/log.ts';
import { type DataFolder, VERSION } from '../kernel/paths.ts';
import { Database, DiskTrouble, isDamage } from '../storage/database.ts';
import { removeDatabase } from '../storage/files.ts';
import { EXAMINER } from './examiner-process.ts';
import { SCHEMA, TABLES } from './index-schema.ts';

const IN_MEMORY = ':memory:';

/** Another build of Upright may have other tables, and may judge a game differently. */
const buildEdition = () => `${VERSION} ${statSync(EXAMINER).mtimeMs}`;

function withTables(database: Database): Database {
  database.transaction(() => {
    database.exec(SCHEMA);
    database.run('INSERT INTO build VALUES (?)', buildEdition());
  });
  return database;
}

/** What `work` makes of a new connection, or nothing where the file does not allow it. */
function attempt(file: string, work: (database: Database) => Database | undefined): Database | undefined {
  let [database, result]: (Database | undefined)[] = [];
  try {
    mkdirSync(dirname(file), { recursive: true });
    database = new Database(file);
    result = work(database);
  } catch {
    // The caller has another way.
  }
  if (!result) database?.close();
  return result;
}

/**
 * The SQLite file of the library. All of it can be made again from the sources, so trouble with it is mended here and
 * never thrown. It keeps the rollback journal, since a write-ahead log could not be read on a full or read-only disk.
 */
export class IndexFile {
  /** `emptied` asks for the sources to be read again. */
  readonly events = createNanoEvents<{ emptied(): void }>();
  private readonly file: string;
  private database?: Database;

  constructor(
    data: DataFolder,
    private readonly log: Log,
  ) {
    this.file = data.path('cache', 'library.db');
  }

  /** `work` runs a second time if the file lets it down, so it must have no other effect. */
  use<Result>(work: (database: Database) => Result): Result {
    this.database ??= this.existing() ?? this.fresh();
    try {
      return work(this.database);
    } catch (error) {
      // Damage within a row shows only when its JSON is read.
      const damaged = isDamage(error) || error instanceof SyntaxError;
      if (!damaged && !(error instanceof DiskTrouble)) throw error;
      this.log.warn(`The index of games ${damaged ? 'is damaged, and is made again' : 'moves to memory'}`, error);
      const copy = damaged ? undefined : this.copyInMemory(this.database);
      this.database.close();
      this.database = copy ?? this.fresh();
      if (!copy) this.events.emit('emptied');
      return work(this.database);
    }
  }

  change<Result>(work: (database: Database) => Result): Result {
    return this.use((database) => database.transaction(() => work(database)));
  }

  close(): void {
    this.database?.close();
    this.database = undefined;
  }

  private existing(): Database | undefined {
    return attempt(this.file, (database) =>
      database.value('SELECT edition FROM build') === buildEdition() ? database : undefined,
    );
  }

  private fresh(): Database {
    try {
      removeDatabase(this.file);
    } catch {
      return withTables(new Database(IN_MEMORY));
    }
    return attempt(this.file, withTables) ?? withTables(new Database(IN_MEMORY));
  }

  /** Installed games could not be examined again on such a disk, so what is known of them comes along. */
  private copyInMemory(from: Database): Database | undefined {
    return attempt(IN_MEMORY, (copy) => {
      copy.exec(SCHEMA);
      for (const table of TABLES) {
        for (const row of from.all<Record<string, string | number | null>>(`SELECT * FROM ${table}`)) {
          const values = Object.values(row);
          copy.run(`INSERT INTO ${table} VALUES (${values.map(() => '?')})`, ...values);
        }
      }
      return copy;
    });
  }
}
