import { readFileSync } from 'node:fs';
import { SCRIPT } from '../bundle.ts';
import type { GameFile } from '../shipped-files.ts';

const DIRECT_CALL = /\bcabinet\s*\??\.\s*(finish|gameOver|requestCredit)\b/;
/** The two may lie in different files, since a scene can hand the cabinet to its rules under another name. */
const SIGNS_IN_SCENES = [/\bcabinet\b/, /\.(finish|requestCredit)\b|\bcabinet\??\.gameOver\b/];

/** Whether a game's scripts seem to tell the cabinet when a game is over. A stranger's page has to say it outright. */
export function seemsToFinish(files: ReadonlyMap<string, GameFile>, kind: 'phaser' | 'web'): boolean {
  let missing = kind === 'web' ? [DIRECT_CALL] : SIGNS_IN_SCENES;
  for (const [path, file] of files) {
    if (!SCRIPT.test(path) && !/\.html?$/i.test(path)) continue;
    const source = new TextDecoder().decode('from' in file ? readFileSync(file.from) : file.bytes);
    missing = missing.filter((sign) => !sign.test(source));
    if (missing.length === 0) return true;
  }
  return false;
}
