import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildGame } from '../authoring/build-game.ts';
import { buildAuthorKit } from './author-kit.ts';
import { buildElectronMain } from './electron-main.ts';
import { writeLicenceNotices } from './licence-notices.ts';
import { buildLanguages } from './messages.ts';
import { buildNodePrograms } from './node-programs.ts';
import { buildHost, buildStage } from './pages.ts';
import { buildSession } from './session.ts';
import { copySqliteBinaries } from './sqlite-binaries.ts';

/** The bundled games are built exactly as a stranger's would be. */
async function buildGames(): Promise<void> {
  const games = (await readdir('plugins')).filter((name) => existsSync(join('plugins', name, 'manifest.json')));
  await Promise.all(games.map((name) => buildGame(join('plugins', name), join('dist', 'plugins', name))));
}

await rm('dist', { recursive: true, force: true });
buildLanguages();
await copySqliteBinaries();
await buildSession();
await Promise.all([buildNodePrograms(), buildHost(), buildStage(), buildElectronMain(), buildAuthorKit()]);
// A game's imports are checked against the built SDK.
await buildGames();
writeLicenceNotices();
