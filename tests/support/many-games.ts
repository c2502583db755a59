import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { dependencies } from '../../package.json';
import { writeGame } from '../fixtures/games.ts';
import { scratchFolder, UPRIGHT } from './service.ts';

const cover = (index) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3">
  <rect width="4" height="3" fill="hsl(${index * 47} 60% 40%)"/><circle cx="2" cy="1.5" r="1" fill="#fff"/></svg>`;

function buildProgram() {
  const [outfile, installed] = [join(scratchFolder(), 'many-games.cjs'), JSON.stringify(UPRIGHT)];
  buildSync({
    entryPoints: [fileURLToPath(new URL('many-games-program.ts', import.meta.url))],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    supported: { 'dynamic-import': false },
    external: Object.keys(dependencies),
    // It finds its packages and built files where the real command does.
    define: { 'import.meta.url': installed },
    banner: { js: `require = require('node:module').createRequire(${installed});` },
  });
  return outfile;
}

let program;

/** Options for `startService` and `startCabinet` that add a source with this many games. */
export function withManyGames(count) {
  program ??= buildProgram();
  const manifest = {
    pitch: 'One of a great many.',
    players: { min: 1, max: 1 },
    art: {},
    help: [],
    scores: { tables: [{ id: 'best', title: 'Best', columns: [] }] },
  };
  const covers = Object.fromEntries(Array.from({ length: 8 }, (_, index) => [`cover-${index}.svg`, cover(index)]));
  const env = { MANY_GAMES: String(count), MANY_GAMES_FOLDER: writeGame('many', manifest, covers) };
  return { program: [process.execPath, program], env };
}
