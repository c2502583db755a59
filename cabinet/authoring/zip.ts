import { isUtf8 } from 'node:buffer';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf, Refusal } from '#core/refusal.ts';
import { checksummed, zipped } from '../kernel/zip-streams.ts';
import { isLitter, leavesFolder, sizeGuard } from '../library/game-files.ts';
import type { GameFile } from './shipped-files.ts';

/** The top of a Unix mode, which a zip keeps in the high half of an entry's attributes. */
const FILE_KIND = { shift: 28, link: 0o12 };
/** A fixed date, so that the same game packs to the same bytes. */
const PACKED_AT = new Date(2000, 0, 1);

async function entriesOf(zip: ZipFile, file: string): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  const admit = sizeGuard(file);
  for await (const entry of zip.eachEntry()) {
    // macOS writes UTF-8 names without saying so, and Windows may write backslashes.
    const path = entry.fileNameRaw.toString().replaceAll('\\', '/');
    const refusal = (cause: string) => new Refusal(`${file}: ${JSON.stringify(path)} ${cause}`);
    if (leavesFolder(path)) throw refusal("leaves the game's folder.");
    if (path.endsWith('/') || path.split('/').some((name) => name !== '.' && isLitter(name))) continue;
    if (!isUtf8(entry.fileNameRaw)) throw refusal('is not named in UTF-8. Rename it, or use "upright pack".');
    if (entry.externalFileAttributes >>> FILE_KIND.shift === FILE_KIND.link)
      throw refusal('is a link. A game can hold only files and folders.');
    if (entry.isEncrypted()) throw new Refusal(`${file}: this zip has a password. Pack it without one.`);
    if (entries.has(path)) throw refusal('is in the zip twice.');
    admit(path, entry.uncompressedSize);
    entries.set(path, entry);
  }
  return entries;
}

/** Nothing is written until every entry has passed, and yauzl stops an entry that is larger than it claims. */
export async function unzip(file: string, target: string): Promise<void> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { lazyEntries: true, autoClose: false, decodeStrings: false });
    for (const [path, entry] of await entriesOf(zip, file)) {
      await mkdir(dirname(join(target, path)), { recursive: true });
      await pipeline(
        await zip.openReadStreamPromise(entry),
        checksummed(entry, path),
        createWriteStream(join(target, path)),
      );
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`${file}: this cannot be unpacked as a zip. ${messageOf(error)}`);
  } finally {
    zip?.close();
  }
}

export async function zip(files: ReadonlyMap<string, GameFile>, target: string): Promise<void> {
  const entries = [...files].map(([name, file]) => ({
    name,
    read: () => ('from' in file ? createReadStream(file.from) : [file.bytes]),
  }));
  await mkdir(dirname(target), { recursive: true });
  await pipeline(zipped(entries, { mtime: PACKED_AT }), createWriteStream(target));
}
