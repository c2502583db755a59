import { crc32 } from 'node:zlib';
import { type DeflateOptions, Zip, ZipDeflate } from 'fflate';
import type { Entry } from 'yauzl';

export interface ZipSource {
  readonly name: string;
  read(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** A zip, a piece at a time, so that memory stays flat and a cabinet in play keeps answering. */
export async function* zipped(
  sources: Iterable<ZipSource>,
  { level, mtime }: Pick<DeflateOptions, 'level'> & { mtime?: Date },
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for (const { name, read } of sources) {
    const entry = Object.assign(new ZipDeflate(name, { level }), { mtime });
    zip.add(entry);
    for await (const chunk of read()) {
      entry.push(chunk);
      yield* ready.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* ready;
}

/** A step of a pipeline. yauzl checks an entry's size, but not its checksum. */
export function checksummed(entry: Entry, name = entry.fileName) {
  return async function* (chunks: AsyncIterable<Buffer>) {
    let checksum = 0;
    for await (const chunk of chunks) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(`${name} is damaged.`);
  };
}
