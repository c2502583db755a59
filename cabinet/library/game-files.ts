import { existsSync, lstatSync, readdirSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { Refusal } from '#core/refusal.ts';

export const MANIFEST = 'manifest.json';

const MAX_FILES = 10_000;
const MAX_MEGABYTES = 256;
const MAX_DEPTH = 20;
const LITTER = /^(\..*|__MACOSX|node_modules|Thumbs\.db|desktop\.ini)$/i;

/** What editors, desktops and package managers leave in a folder. It is never part of a game. */
export const isLitter = (name: string): boolean => LITTER.test(name);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Whether a path, with forward slashes, points outside the folder that it starts from. */
export const leavesFolder = (path: string): boolean => /^\/|^[a-z][a-z+.-]*:|(^|\/)\.\.(\/|$)/i.test(path);

/** Makes a function to call for each file of a game, which throws as soon as the game passes a limit. */
export function sizeGuard(game: string): (path: string, bytes: number) => void {
  let [files, total] = [0, 0];
  return (path, bytes) => {
    total += bytes;
    if (++files > MAX_FILES) throw new Refusal(`${game}: a game can have ${MAX_FILES} files at most.`);
    if (total > MAX_MEGABYTES * 2 ** 20)
      throw new Refusal(`${game}: this is too large. A game can take ${MAX_MEGABYTES} MB at most, unpacked.`);
    if (path.split('/').length > MAX_DEPTH)
      throw new Refusal(`${game}: ${path} is too deep. Folders can nest ${MAX_DEPTH} levels at most.`);
  };
}

/** Everything in a folder but litter and folders, by its path with forward slashes. Links are not followed. */
export function listFiles(folder: string, shownAs = folder): Map<string, Stats> {
  const files = new Map<string, Stats>();
  const admit = sizeGuard(shownAs);
  const visit = (prefix: string) => {
    for (const name of readdirSync(join(folder, prefix)).sort()) {
      const path = prefix + name;
      const stats = !isLitter(name) && lstatSync(join(folder, path), { throwIfNoEntry: false });
      if (!stats) continue;
      admit(path, stats.size);
      if (stats.isDirectory()) visit(`${path}/`);
      else files.set(path, stats);
    }
  };
  visit('');
  return files;
}

/**
 * Makes a function from the path in a URL to the same, spelt as the file is in this folder. Windows and macOS overlook
 * letter case and the form of accents, so a game that was made there may rely on it. The folder must not change.
 */
export function spellerFor(folder: string): (urlPath: string) => string {
  const loosely = (path: string) => path.normalize().toLowerCase();
  let spellings: Map<string, string> | undefined;
  return (urlPath) => {
    const path = decodePath(urlPath.slice(1));
    if (leavesFolder(path) || existsSync(join(folder, path)) || !existsSync(folder)) return urlPath;
    spellings ??= new Map([...listFiles(folder).keys()].map((file) => [loosely(file), file]));
    const file = spellings.get(loosely(path));
    return file === undefined ? urlPath : `/${encodeURIComponent(file)}`;
  };
}
