// A program of its own, so that the service neither loads ajv and esbuild nor keeps a player waiting for them.
// Its arguments are the plugins folder and the cache. It reads names as JSON, and prints a verdict for each.
import { randomUUID } from 'node:crypto';
import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { messageOf, Refusal } from '#core/refusal.ts';
import { isZip } from '../library/game-files.ts';
import { fullStamp, quickStamp } from '../library/stamps.ts';
import { summaryOf, type Verdict } from '../library/verdict.ts';
import { withGame, writeGame } from './build-game.ts';

const [plugins = '', cache = ''] = process.argv.slice(2);

async function examine(path: string): Promise<Verdict> {
  // Taken first, so that a file that arrives meanwhile has the game examined again.
  const source = { quick: quickStamp(path, isZip(path)), full: fullStamp(path) };
  const name = randomUUID();
  const folder = join(cache, name);
  try {
    if (lstatSync(path).isSymbolicLink())
      throw new Refusal(`${path}: this is a link. Copy the game here, or install it with "upright add".`);
    const { manifest } = await withGame(path, (game) => writeGame(game, folder), { quick: true });
    return { source, summary: summaryOf(manifest), copy: { name, quick: quickStamp(folder), full: fullStamp(folder) } };
  } catch (error) {
    const passing = !(error instanceof Refusal);
    return { source, error: passing ? `${path}: ${messageOf(error)}` : messageOf(error), passing };
  }
}

const verdicts: [string, Verdict][] = [];
for (const name of (await json(process.stdin)) as string[]) verdicts.push([name, await examine(join(plugins, name))]);
process.stdout.write(JSON.stringify(verdicts));
