import { closeSync, openSync, readSync } from 'node:fs';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { hasGarbledRow, renewAllChecksums } from './checksums.ts';
import { Damaged, Database, isBusy } from './database.ts';
import { MIGRATIONS } from './migrations/index.ts';
import { advance, revisionOf } from './revision.ts';
import { sqliteCode } from './sqlite.ts';
import type { Auditor } from './tokens.ts';

const HEADER = { magic: 'SQLite format 3\0', writeVersionAt: 18, highestWriteVersion: 2, length: 100 };
const COLUMNS = `SELECT t.name || '.' || c.name AS name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'`;

/** Never for a database that this process has open: closing any descriptor of a file drops SQLite's locks on it. */
function readHeader(file: string): Buffer {
  const [header, descriptor] = [Buffer.alloc(HEADER.length), openSync(file, 'r')];
  const length = readSync(descriptor, header);
  closeSync(descriptor);
  return header.subarray(0, length);
}

export const isDatabaseFile = (file: string): boolean => readHeader(file).indexOf(HEADER.magic) === 0;

export const formatOf = (database: Database): number => database.value<number>('PRAGMA user_version');

export const newerFormat = (file: string): Refusal => new Refusal(message('storage-newer', { file }));

/** Works on a file, and closes it. Whatever SQLite objects to, other than the disk or a lock, is damage. */
export function examine<Result>(file: string, work: (database: Database) => Result): Result {
  const database = new Database(file);
  try {
    return work(database);
  } catch (error) {
    throw sqliteCode(error) && !isBusy(error) ? new Damaged(messageOf(error)) : error;
  } finally {
    database.close();
  }
}

/** For a file that is not open. SQLite would take an empty one for new, and one with this byte raised for read-only. */
export function checkHeader(file: string): void {
  const header = readHeader(file);
  if (header.length < HEADER.length) throw new Damaged(message('damage-empty'));
  if (header.readUInt8(HEADER.writeVersionAt) > HEADER.highestWriteVersion) throw new Damaged(message('damage-header'));
}

function checkFormat(database: Database, name: string): void {
  const [stated, recorded] = [formatOf(database), revisionOf(database).format];
  const differingBytes = [0, 8, 16, 24].filter((shift) => ((stated ^ recorded) >>> shift) & 0xff).length;
  // One byte is what damage changes. Anything else that says it is newer is safest left alone.
  if (stated > MIGRATIONS.length && differingBytes !== 1) throw newerFormat(name);
  if (stated === 0) throw new Damaged(message('damage-no-data'));
  if (stated !== recorded) throw new Damaged(message('damage-format'));
}

function checkColumns(database: Database): void {
  const namesIn = (one: Database) => one.all<{ name: string }>(COLUMNS).map(({ name }) => name);
  const expected = examine(':memory:', (model) => {
    model.exec(MIGRATIONS.slice(0, formatOf(database)).join(''));
    return namesIn(model);
  });
  const present = new Set(namesIn(database));
  if (!expected.every((name) => present.has(name))) throw new Damaged(message('damage-tables'));
}

/** Throws `Damaged` unless every page, table and stored value is as it was written. `name` is what a person knows it by. */
export function checkContents(database: Database, name = database.file): void {
  checkFormat(database, name);
  const verdict = database.value<string>('PRAGMA integrity_check(1)');
  if (verdict !== 'ok') throw new Damaged(verdict.replace(/^\*.*\n/, ''));
  checkColumns(database);
  if (hasGarbledRow(database) || database.get('SELECT 1 FROM kept_values WHERE NOT json_valid(json)'))
    throw new Damaged(message('damage-some-value'));
}

export function audit(database: Database, auditor: Auditor): void {
  const problem = auditor.problemIn(database);
  if (problem) throw new Damaged(problem);
}

/** On a connection of its own, since one that is in use would answer from memory. */
export function checkFile(file: string, auditor: Auditor): void {
  examine(file, (database) => {
    checkContents(database);
    audit(database, auditor);
  });
}

export function migrate(database: Database): void {
  const format = formatOf(database);
  if (format === MIGRATIONS.length) return;
  database.transaction(() => {
    database.exec(`${MIGRATIONS.slice(format).join('')} PRAGMA user_version = ${MIGRATIONS.length}`);
    database.run('UPDATE revision SET format = ?', MIGRATIONS.length);
    renewAllChecksums(database);
    advance(database);
  });
}
