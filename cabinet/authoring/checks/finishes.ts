import { readFileSync } from 'node:fs';
import { SCRIPT } from '../bundle.ts';
import type { GameFile } from '../shipped-files.ts';

const SIGNS = [/\bcabinet\b/, /\.(finish|gameOver|requestCredit)\b/];

/**
 * Whether a game's scripts seem to tell the cabinet when a game is over. The two signs may lie in different files,
 * since a game can hand the cabinet to its rules under another name.
 */
export function seemsToFinish(files: ReadonlyMap<string, GameFile>): boolean {
  let missing = SIGNS;
  for (const [path, file] of files) {
    if (!SCRIPT.test(path) && !/\.html?$/i.test(path)) continue;
    const source = new TextDecoder().decode('from' in file ? readFileSync(file.from) : file.bytes);
    missing = missing.filter((sign) => !sign.test(source));
    if (missing.length === 0) return true;
  }
  return false;
}
