import { appendFileSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { DataFolder } from '../kernel/paths.ts';
import { findSpareFolder, spareFolder } from './spare-folder.ts';

const FOLDER = 'reserve';
/** Two, written one after the other, so that a power cut leaves one whole. */
const NAMES = ['1', '2'];
const FILE_BYTES = 2 ** 20;
const LENGTH_BYTES = 4;

/** Null when it fails, as most things do on the disk that the reserve is for. */
function attempt<Result>(work: () => Result): Result | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** Gzip's checksum refuses a file that is empty or half written. */
function readFrom(file: string): string {
  const bytes = readFileSync(file);
  return gunzipSync(bytes.subarray(LENGTH_BYTES, LENGTH_BYTES + bytes.readUInt32LE())).toString();
}

/**
 * Keeps one text while the database cannot be written. Its files have their room already and are written in place,
 * which a full disk allows. A copy in the spare folder serves a read-only disk, until the machine is switched off.
 */
export class Reserve {
  private readonly files: readonly string[];

  constructor(private readonly data: DataFolder) {
    this.files = NAMES.map((name) => data.path(FOLDER, name));
  }

  allocate(): void {
    attempt(() => {
      mkdirSync(this.data.path(FOLDER), { recursive: true });
      for (const file of this.files) {
        const lacking = FILE_BYTES - (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
        if (lacking > 0) appendFileSync(file, Buffer.alloc(lacking), { mode: 0o600 });
      }
    });
  }

  /** The copies that are whole. They differ if a write did not reach them all. */
  read(): string[] {
    const spare = findSpareFolder(this.data);
    const files = spare ? [...this.files, join(spare, FOLDER)] : this.files;
    return files.flatMap((file) => attempt(() => readFrom(file)) ?? []);
  }

  /** False when nothing took it. */
  write(text: string): boolean {
    const [length, zipped] = [Buffer.alloc(LENGTH_BYTES), gzipSync(text, { level: 1 })];
    length.writeUInt32LE(zipped.length);
    return this.put(Buffer.concat([length, zipped]));
  }

  clear(): void {
    this.put(Buffer.alloc(LENGTH_BYTES));
  }

  private put(bytes: Buffer): boolean {
    const outcomes = [
      ...this.files.map((file) => attempt(() => writeFileSync(file, bytes, { flag: 'r+', flush: true }))),
      attempt(() => this.putInSpareFolder(bytes)),
    ];
    return outcomes.some((outcome) => outcome !== null);
  }

  private putInSpareFolder(bytes: Buffer): void {
    const file = join(spareFolder(this.data), FOLDER);
    writeFileSync(`${file}.new`, bytes);
    renameSync(`${file}.new`, file);
  }
}
