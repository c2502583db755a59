import { appendFileSync, existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import type { DataFolder } from '../kernel/paths.ts';
import { putInPlace } from './files.ts';
import type { Revision } from './revision.ts';

export const JOURNAL_FILE = 'changes.journal';
/** A larger change, which only a restore makes, is counted but left to the copy that follows it. */
const LARGEST_CHANGE_BYTES = 64 * 2 ** 20;

export interface JournalLine extends Pick<Revision, 'history' | 'number'> {
  /** A SQLite changeset in base64. A line without one only shows that the revision was reached. */
  readonly changes?: string | undefined;
}

export interface JournalContents {
  readonly lines: readonly JournalLine[];
  /** It ends in something unreadable, so there was at least one more change. */
  readonly torn: boolean;
  /** It is missing, or harmed in a way that a power cut does not explain. */
  readonly damaged: boolean;
}

function encode({ history, number, changes }: JournalLine): string {
  const json = JSON.stringify({ history, number, changes });
  return `${crc32(json)} ${json}\n`;
}

function decode(line: string): JournalLine | null {
  const json = line.slice(line.indexOf(' ') + 1);
  return line === `${crc32(json)} ${json}` && json !== '' ? JSON.parse(json) : null;
}

/**
 * Every change since the newest copy, in a file apart from the database. SQLite drops a damaged log without a word;
 * this shows what was acknowledged, and brings a copy up to date.
 */
export class Journal {
  private readonly file: string;
  private flushDue = false;

  constructor(data: DataFolder) {
    this.file = data.path(JOURNAL_FILE);
  }

  read(): JournalContents {
    const texts = (existsSync(this.file) ? readFileSync(this.file, 'latin1') : '').split('\n');
    const unfinished = texts.pop() !== '';
    const lines = texts.map(decode);
    return {
      lines: lines.filter((line) => line !== null),
      torn: unfinished || lines.at(-1) === null,
      damaged: lines.length === 0 || lines.includes(null),
    };
  }

  /** It never throws, since the database has the change already. The next copy closes any gap. */
  append({ history, number }: Revision, changeset: Uint8Array): void {
    const changes = changeset.length > LARGEST_CHANGE_BYTES ? undefined : Buffer.from(changeset).toString('base64');
    try {
      this.addWhole(encode({ history, number, changes }));
      this.flushSoon();
    } catch {
      // The disk watch tells the operator.
    }
  }

  /** Drops what a copy at this revision holds. */
  startAt({ history, number }: Revision): void {
    const later = this.read().lines.filter((line) => line.history === history && line.number > number);
    writeFileSync(`${this.file}.new`, [{ history, number }, ...later].map(encode).join(''), { mode: 0o600 });
    putInPlace(`${this.file}.new`, this.file);
  }

  private addWhole(line: string): void {
    const size = statSync(this.file, { throwIfNoEntry: false })?.size ?? 0;
    try {
      appendFileSync(this.file, line, { mode: 0o600 });
    } catch (error) {
      truncateSync(this.file, size);
      throw error;
    }
  }

  /** In the background, so that a coin waits for the disk only once. */
  private flushSoon(): void {
    if (this.flushDue) return;
    this.flushDue = true;
    const flush = async () => {
      const handle = await open(this.file, 'r+').finally(() => {
        this.flushDue = false;
      });
      await handle.datasync().finally(() => handle.close());
    };
    flush().catch(() => {});
  }
}

/** The changes that follow on from a revision, up to the first gap. */
export function changesAfter({ lines }: JournalContents, from: Revision): string[] {
  const changes: string[] = [];
  for (const line of lines) {
    const isNext = line.history === from.history && line.number === from.number + changes.length + 1;
    if (isNext && line.changes) changes.push(line.changes);
  }
  return changes;
}
