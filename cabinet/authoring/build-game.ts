import { chmodSync, copyFileSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { isLitter, isZip, MANIFEST } from '../library/game-files.ts';
import { type CheckOptions, checkGame } from './checks/game.ts';
import type { BuiltGame } from './shipped-files.ts';

/** A copy keeps the mode of its source, which may be read-only. */
const READABLE = 0o644;

const MARKS_THE_TOP = /\.html?$|^(package|rcade\.manifest)\.json$/i;

/** The folder with the manifest or the page, which may lie inside others that each hold no other folder. */
function gameRoot(folder: string): string | undefined {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !isLitter(name));
  if (entries.some(({ name }) => name.toLowerCase().startsWith(MANIFEST) || MARKS_THE_TOP.test(name))) return folder;
  const [only, ...others] = entries.filter((entry) => entry.isDirectory());
  return only && others.length === 0 ? gameRoot(join(folder, only.name)) : undefined;
}

/** Checks and builds a folder or a zip, or throws every problem. A zip's files last until `use` has finished. */
export async function withGame<Result>(
  given: string,
  use: (game: BuiltGame) => Result | Promise<Result>,
  options: CheckOptions = {},
): Promise<Result> {
  const path = basename(given) === MANIFEST ? dirname(given) : given;
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`${path}: there is no such folder or zip.`);
  if (!stats.isDirectory() && !(stats.isFile() && isZip(path)))
    throw new Refusal(`${path}: a game is a folder or a .zip. Give the folder that this file is in.`);
  const unpacked = stats.isFile() ? mkdtempSync(join(tmpdir(), 'upright-')) : null;
  try {
    if (unpacked) await (await import('./zip.ts')).unzip(path, unpacked);
    const root = gameRoot(unpacked ?? path) ?? unpacked ?? path;
    const game = await checkGame(root, unpacked ? root.replace(unpacked, () => path) : root, path, options);
    return await use(game);
  } finally {
    if (unpacked) rmSync(unpacked, { recursive: true, force: true });
  }
}

/** `flush` has every file on the disk before it returns. */
export function writeGame({ files }: BuiltGame, target: string, { flush = false } = {}): void {
  for (const [path, file] of files) {
    const to = join(target, path);
    mkdirSync(dirname(to), { recursive: true });
    if ('from' in file) {
      copyFileSync(file.from, to);
      chmodSync(to, READABLE);
    }
    // Adding nothing to a copy is how it gets flushed.
    writeFileSync(to, 'bytes' in file ? file.bytes : '', { flush, flag: 'bytes' in file ? 'w' : 'a' });
  }
}

/** Turns a game's source folder into the folder that a cabinet loads. */
export function buildGame(source: string, target: string): Promise<BuiltGame> {
  return withGame(source, (game) => {
    writeGame(game, target);
    return game;
  });
}
