import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { mkdir, readdir, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import * as v from 'valibot';
import { openPromise } from 'yauzl';
import { message } from '#core/messages/message.ts';
import { Refusal } from '#core/refusal.ts';
import { checksummed, zipped } from '../kernel/zip-streams.ts';

/** What a zip without 64-bit fields can hold. */
const MOST_FILES = 65_535;
const MOST_BYTES = 2 ** 32 - 1;
/** A zip cannot hold a date before 1980, where a clock without a battery is. The label has the real one. */
const ENTRY_DATE = new Date(2000, 0, 1);
const LONGEST_LABEL = 2 ** 16;

export const DATABASE_ENTRY = 'cabinet.db';
const LABEL_ENTRY = 'backup.json';

/** The first entry of a backup, which says what it is. */
const LABEL = v.object({
  madeAt: v.number(),
  /** Orders the backups of one database. */
  revision: v.number(),
  /** A restore replaces these, and leaves any other folder as it is. */
  folders: v.array(v.string()),
});

export type Label = v.InferOutput<typeof LABEL>;
type Files = readonly [name: string, path: string][];

/** Every file below a folder, by its name in an archive. */
export async function filesBelow(folder: string, prefix: string): Promise<Files> {
  const files: [string, string][] = [];
  for (const name of existsSync(folder) ? await readdir(folder, { recursive: true }) : []) {
    const path = join(folder, name);
    if (existsSync(path) && (await stat(path)).isFile()) files.push([`${prefix}/${name.replaceAll(sep, '/')}`, path]);
  }
  return files;
}

function checkLimits(files: number, bytes: number): void {
  if (files > MOST_FILES || bytes > MOST_BYTES) throw new Refusal(message('backup-too-large', { files: MOST_FILES }));
}

export async function pack(label: Label, files: Files, archive: string): Promise<void> {
  let bytes = 0;
  for (const [, path] of files) bytes += (await stat(path)).size;
  checkLimits(files.length + 1, bytes);
  const sources = [
    { name: LABEL_ENTRY, read: () => [Buffer.from(JSON.stringify(label))] },
    ...files.map(([name, path]) => ({ name, read: () => createReadStream(path) })),
  ];
  const zip = Readable.from(zipped(sources, { level: 1, mtime: ENTRY_DATE }));
  await pipeline(zip, createWriteStream(archive, { mode: 0o600 }));
}

/** A backup of format 4 has no label, but its entries are dated. */
export async function readLabel(archive: string): Promise<Label> {
  const zip = await openPromise(archive);
  let madeAt = 0;
  for await (const entry of zip.eachEntry()) {
    if (entry.fileName === DATABASE_ENTRY) madeAt = entry.getLastModDate().getTime();
    if (entry.fileName !== LABEL_ENTRY || entry.uncompressedSize > LONGEST_LABEL) continue;
    return v.parse(LABEL, JSON.parse(await text(checksummed(entry)(await zip.openReadStreamPromise(entry)))));
  }
  return { madeAt, revision: 0, folders: ['plugins'] };
}

/** Unpacks the database and the `wanted` folders. Only the `known` folders may be there at all. */
export async function unpack(archive: string, into: string, known: readonly string[], wanted = known): Promise<void> {
  const zip = await openPromise(archive);
  let bytes = 0;
  for await (const entry of zip.eachEntry()) {
    const name = entry.fileName;
    const isIn = (folders: readonly string[]) => folders.some((folder) => name.startsWith(`${folder}/`));
    if (name !== DATABASE_ENTRY && name !== LABEL_ENTRY && !isIn(known))
      throw new Refusal(message('backup-stray-entry', { name }));
    bytes += entry.uncompressedSize;
    checkLimits(zip.entryCount, bytes);
    if (name.endsWith('/') || (name !== DATABASE_ENTRY && !isIn(wanted))) continue;
    const path = join(into, name);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(
      await zip.openReadStreamPromise(entry),
      checksummed(entry),
      createWriteStream(path, { flush: true }),
    );
  }
}
