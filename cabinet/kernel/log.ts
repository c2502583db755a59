import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, statSync } from 'node:fs';
import type { LoggedError } from '#core/protocol/upkeep.ts';
import { stackOf } from '#core/refusal.ts';
import type { DataFolder } from './paths.ts';

const FILES = ['upright.log', 'upright.1.log', 'upright.2.log', 'upright.3.log'];
const FILE_BYTES = 2 ** 20;
const LONGEST_TEXT = 4000;
const RECENT_ERRORS = 30;
const ERROR_MARK = '"level":"error"';

type Level = 'info' | 'warn' | 'error';

function parseLine(line: string): LoggedError[] {
  try {
    return [JSON.parse(line)];
  } catch {
    // A power cut left half a line.
    return [];
  }
}

/** One line of JSON for each entry, written at once so that a kill loses none. It never throws. */
export class Log {
  private unwritten: LoggedError[] = [];

  constructor(private readonly data: DataFolder) {}

  info(message: string): void {
    this.write('info', message);
  }

  warn(message: string, cause?: unknown): void {
    this.write('warn', message, cause);
  }

  error(message: string, cause?: unknown): void {
    this.write('error', message, cause);
  }

  /** Newest first, from this run and earlier ones. */
  recentErrors(): LoggedError[] {
    const files = [this.file(1), this.file(0)].filter((file) => existsSync(file));
    const lines = files.flatMap((file) => readFileSync(file, 'utf8').split('\n'));
    const written = lines.filter((line) => line.includes(ERROR_MARK)).slice(-RECENT_ERRORS);
    return [...written.flatMap(parseLine), ...this.unwritten].slice(-RECENT_ERRORS).reverse();
  }

  private write(level: Level, message: string, cause?: unknown): void {
    const entry = {
      time: new Date().toISOString(),
      level,
      message: message.slice(0, LONGEST_TEXT),
      cause: cause ? stackOf(cause).slice(0, LONGEST_TEXT) : undefined,
    };
    try {
      mkdirSync(this.data.path('logs'), { recursive: true });
      if ((statSync(this.file(0), { throwIfNoEntry: false })?.size ?? 0) >= FILE_BYTES) this.rotate();
      appendFileSync(this.file(0), `${JSON.stringify(entry)}\n`);
    } catch {
      if (level === 'error') this.unwritten = [...this.unwritten, entry].slice(-RECENT_ERRORS);
    }
  }

  private rotate(): void {
    for (let age = FILES.length - 1; age > 0; age--) {
      if (existsSync(this.file(age - 1))) renameSync(this.file(age - 1), this.file(age));
    }
  }

  private file(age: number): string {
    return this.data.path('logs', FILES[age] ?? '');
  }
}
