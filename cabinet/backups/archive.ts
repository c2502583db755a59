import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { Zip, ZipDeflate } from 'fflate';
import { type Entry, openPromise } from 'yauzl';

/** What a zip without 64-bit fields can hold. */
const MOST_FILES = 65_535;
const MOST_BYTES = 2 ** 32 - 1;

/** Every file below a folder, by its name in an archive. */
export async function filesBelow(folder: string, prefix: string): Promise<[name: string, path: string][]> {
  const files: [string, string][] = [];
  for (const name of existsSync(folder) ? await readdir(folder, { recursive: true }) : []) {
    const path = join(folder, name);
    if (existsSync(path) && (await stat(path)).isFile()) files.push([`${prefix}/${name.replaceAll(sep, '/')}`, path]);
  }
  return files;
}

function checkLimits(files: number, bytes: number): void {
  if (files > MOST_FILES || bytes > MOST_BYTES) throw new Error(`a backup holds at most ${MOST_FILES} files and 4 GB`);
}

async function* zipped(files: readonly [name: string, path: string][]): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  let bytes = 0;
  for (const [name, path] of files) {
    const entry = new ZipDeflate(name, { level: 1 });
    zip.add(entry);
    for await (const chunk of createReadStream(path)) {
      bytes += chunk.length;
      checkLimits(files.length, bytes);
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** A piece at a time, so that a cabinet in play keeps answering. */
export function pack(files: readonly [name: string, path: string][], archive: string): Promise<void> {
  return pipeline(Readable.from(zipped(files)), createWriteStream(archive, { mode: 0o600 }));
}

/** yauzl checks sizes, and that no name leads out of the folder, but not checksums. */
function verified(entry: Entry) {
  return async function* (chunks: AsyncIterable<Buffer>) {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${entry.fileName} does not match its checksum`);
  };
}

/** `wanted` matches every name that the archive may hold. */
export async function unpack(archive: string, folder: string, wanted: RegExp): Promise<void> {
  const zip = await openPromise(archive);
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    if (!wanted.test(entry.fileName)) throw new Error(`${entry.fileName} does not belong in a backup`);
    bytes += entry.uncompressedSize;
    checkLimits(zip.entryCount, bytes);
    if (entry.fileName.endsWith('/')) continue;
    const path = join(folder, entry.fileName);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(await zip.openReadStreamPromise(entry), verified(entry), createWriteStream(path, { flush: true }));
  }
}
