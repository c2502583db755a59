import { type ExecFileSyncOptions, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import envPaths from 'env-paths';
import which from 'which';
import { Refusal, stackOf } from '#core/refusal.ts';

/** Outside the checkout, so that every clone shares it and no clean removes it. */
export const CACHE = envPaths('upright-packaging', { suffix: '' }).cache;

/** Returns what the program printed. Its complaints go to the terminal. */
export const run = (program: string, args: readonly string[], options: ExecFileSyncOptions = {}): string =>
  String(execFileSync(program, args, { stdio: ['pipe', 'pipe', 'inherit'], maxBuffer: 2 ** 26, ...options }) ?? '');

/** Takes the Debian package of each program. */
export function requirePrograms(packages: Record<string, string>): void {
  const missing = Object.entries(packages).filter(([program]) => !which.sync(program, { nothrow: true }));
  const names = new Set(missing.map(([, name]) => name));
  if (names.size > 0) throw new Refusal(`Some tools are missing. Run: sudo apt-get install ${[...names].join(' ')}`);
}

export function put(root: string, path: string, contents: string | Uint8Array, mode = 0o644): void {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  rmSync(join(root, path), { force: true });
  writeFileSync(join(root, path), contents, { mode });
}

export const remove = (path: string): void => rmSync(path, { recursive: true, force: true });

/** A folder that is made once for each recipe. It replaces the one from the recipe before. */
export function cachedFolder(name: string, recipe: unknown, make: (folder: string) => void): string {
  const shelf = join(CACHE, name);
  const folder = join(shelf, createHash('sha256').update(JSON.stringify(recipe)).digest('hex').slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(shelf, { recursive: true });
  // A build that was killed may have left /dev or /proc mounted in its folder.
  for (const old of readdirSync(shelf)) run('rm', ['-rf', '--one-file-system', join(shelf, old)]);
  mkdirSync(`${folder}.new`);
  make(`${folder}.new`);
  renameSync(`${folder}.new`, folder);
  return folder;
}

export async function main(work: () => unknown): Promise<void> {
  process.umask(0o022);
  try {
    await work();
  } catch (error) {
    console.error(error instanceof Refusal ? error.message : stackOf(error));
    process.exitCode = 1;
  }
}
