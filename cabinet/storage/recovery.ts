import { existsSync, statSync } from 'node:fs';
import { type Message, message } from '#core/messages/message.ts';
import { audit, checkContents, checkHeader, examine, migrate } from './checked.ts';
import { Damaged, type Database } from './database.ts';
import type { Evidence } from './evidence.ts';
import { copyWithLog, putInPlace, removeDatabase, setAside, timeStamp } from './files.ts';
import { changesAfter } from './journal.ts';
import { addRecoveryNote } from './notes.ts';
import { advance, revisionOf, revisionOfFile } from './revision.ts';
import type { Auditor } from './tokens.ts';

/** The files that the database could be rebuilt from. First come those that the journal carries furthest. */
function sourcesOf(file: string, { snapshots, journal, history }: Evidence): string[] {
  const reachOf = (source: string) => {
    const revision = revisionOfFile(source);
    return revision?.history === history ? revision.number + changesAfter(journal, revision).length : -1;
  };
  // Among equals the newest copy goes before the database, which is under suspicion.
  return [...snapshots.slice(0, 1), file, ...snapshots.slice(1)]
    .filter((source) => existsSync(source) && statSync(source).size > 0)
    .map((source) => ({ source, reach: reachOf(source) }))
    .sort((a, b) => b.reach - a.reach)
    .map(({ source }) => source);
}

function replay(database: Database, { journal }: Evidence): void {
  const triggers = database.all<{ name: string; sql: string }>(
    "SELECT name, sql FROM sqlite_schema WHERE type = 'trigger'",
  );
  database.transaction(() => {
    // A changeset holds what the triggers did, and records a row that was deleted and written again as an update.
    for (const { name } of triggers) database.exec(`DROP TRIGGER "${name}"`);
    for (const changes of changesAfter(journal, revisionOf(database))) {
      if (!database.applyChanges(Buffer.from(changes, 'base64'))) break;
    }
    for (const { sql } of triggers) database.exec(sql);
  });
}

function outcomeOf(database: Database, source: string, { history, newest, journal }: Evidence): Message {
  const reached = revisionOf(database);
  const time = timeStamp(reached.at || statSync(source).mtimeMs);
  if (reached.history !== history || journal.damaged || journal.torn) return message('recovery-later-lost', { time });
  const count = newest - reached.number;
  return count > 0 ? message('recovery-changes-lost', { count, time }) : message('recovery-whole', { time });
}

/** Builds `into` from the best source that is sound, or from nothing, and says how that went. */
function rebuild(file: string, into: string, evidence: Evidence, auditor: Auditor): Message[] {
  for (const [rank, source] of sourcesOf(file, evidence).entries()) {
    copyWithLog(source, into);
    try {
      checkHeader(into);
      return examine(into, (database) => {
        checkContents(database, source);
        replay(database, evidence);
        const outcome = outcomeOf(database, source, evidence);
        migrate(database);
        // Once the best source has failed, books that are mended lose less than older ones would.
        const mends = (rank > 0 || source === file) && auditor.problemIn(database) !== null;
        if (mends) auditor.mend(database);
        audit(database, auditor);
        return mends ? [outcome, message('recovery-mended')] : [outcome];
      });
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
    }
  }
  removeDatabase(into);
  examine(into, migrate);
  return [message('recovery-anew')];
}

/** Puts the newest good state in the place of a database, with a note for the operator that begins with `trouble`. */
export function recover(file: string, trouble: Message, evidence: Evidence, auditor: Auditor): void {
  const rebuilt = `${file}.new`;
  const outcome = rebuild(file, rebuilt, evidence, auditor);
  // A log without its database would be played into the new one, so that goes too.
  const folder = setAside(file);
  examine(rebuilt, (database) => {
    addRecoveryNote(database, [trouble, ...outcome, ...(folder ? [message('recovery-kept', { folder })] : [])]);
    advance(database, evidence.newest);
  });
  putInPlace(rebuilt, file);
}
