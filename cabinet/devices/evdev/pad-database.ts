import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { NodeFacts } from './node-facts.ts';

/** These carry SDL_GameControllerDB, or SDL's own part of it, as plain text. The system's updates keep it current. */
const LIBRARIES = ['libmanette-0.2.so.0', 'libSDL3.so.0', 'libSDL2-2.0.so.0'];
/** A GUID, a name, and pairs such as `start:b9`. */
const LINE = /([0-9a-f]{32}),[^,\0\n]*,([ -~]+)/g;

/** Where each of a standard pad's controls is, such as `start` at `b9` or `dpup` at `h0.1`, in SDL's numbering. */
export type PadMapping = Readonly<Record<string, string>>;

/** The files that may hold mappings, best first. The variable is the one that SDL itself reads. */
export async function mappingFiles(): Promise<string[]> {
  const perArchitecture = (await readdir('/usr/lib').catch(() => [])).filter((name) => name.includes('-linux-'));
  const folders = [...perArchitecture.map((name) => join('/usr/lib', name)), '/usr/lib64', '/usr/lib'];
  const libraries = LIBRARIES.flatMap((library) => folders.map((folder) => join(folder, library)));
  return [process.env.SDL_GAMECONTROLLERCONFIG_FILE ?? [], libraries].flat();
}

/** Four hexadecimal digits as they stand in a GUID: low byte first. */
const swapped = (digits: string) => digits.slice(2) + digits.slice(0, 2);

/** The mapping for this very version of a pad. Another version's is no guide, since drivers renumber between them. */
export async function findMapping(files: readonly string[], { id }: NodeFacts): Promise<PadMapping | undefined> {
  const [bus, vendor, product, version] = [id.bustype, id.vendor, id.product, id.version].map(swapped);
  const wanted = new RegExp(`^${bus}....${vendor}0000${product}0000${version}0000$`);
  for (const file of files) {
    const text = await readFile(file, 'latin1').catch(() => '');
    for (const [, guid = '', pairs = ''] of text.matchAll(LINE)) {
      if (!wanted.test(guid)) continue;
      const mapping: PadMapping = Object.fromEntries(pairs.split(',').map((pair) => pair.split(':')));
      if ((mapping.platform ?? 'Linux') === 'Linux') return mapping;
    }
  }
  return undefined;
}
