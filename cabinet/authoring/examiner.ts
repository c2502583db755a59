// A program of its own, so that the service neither loads ajv and esbuild nor keeps a player waiting for them.
// Its arguments are the plugins folder and the folder for the checked copies. It reads names as JSON, and prints a line
// for each as soon as it is done, so that a crash or a hang can be put down to one game.
import { randomUUID } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Examination } from '../library/examination.ts';
import { isZip } from '../library/game-files.ts';
import { summaryOf } from '../library/source.ts';
import { fullStamp, quickStamp } from '../library/stamps.ts';
import { withGame, writeGame } from './build-game.ts';
import type { BuiltGame } from './shipped-files.ts';
import { tryGame } from './trial/try-game.ts';

const [plugins = '', copies = ''] = process.argv.slice(2);

/** A game that came without a manifest has not been through `upright add`, so it is tried here. */
async function copyOf(checked: BuiltGame, path: string, target: string): Promise<Manifest> {
  const { game } = checked.found ? await tryGame(checked, path) : { game: checked };
  writeGame(game, target);
  return game.manifest;
}

async function examine(name: string): Promise<Examination> {
  const path = join(plugins, name);
  // Taken first, so that a file that arrives meanwhile has the game examined again.
  const original = { quick: quickStamp(path, isZip(path)), full: fullStamp(path) };
  const folder = randomUUID();
  const target = join(copies, folder);
  try {
    if (lstatSync(path).isSymbolicLink()) throw new Refusal(message('library-entry-is-link', { path }));
    const manifest = await withGame(path, (game) => copyOf(game, path, target), { quick: true });
    const copy = { folder, quick: quickStamp(target), full: fullStamp(target) };
    return { name, stamp: { original, copy }, game: { summary: summaryOf(manifest), folder, edition: original.full } };
  } catch (error) {
    if (error instanceof Refusal) return { name, stamp: { original }, error: error.reason };
    return { name, stamp: { original, retry: true }, error: `${path}: ${messageOf(error)}` };
  }
}

for (const name of (await json(process.stdin)) as string[]) {
  const line = `${JSON.stringify(await examine(name))}\n`;
  await new Promise((written) => process.stdout.write(line, written));
}
