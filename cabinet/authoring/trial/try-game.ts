import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { MANIFEST } from '../../library/game-files.ts';
import { stackInSource } from '../../library/source-stack.ts';
import { writeGame } from '../build-game.ts';
import { printable } from '../previews.ts';
import { asJson, type BuiltGame } from '../shipped-files.ts';
import { titleIn } from '../web/describe.ts';
import { runUnseen, type Sighting } from './trial-run.ts';
import { CannotTry } from './unseen-stage.ts';
import { verdictOn } from './verdict.ts';

const COVER = 'upright-cover.webp';

export interface TriedGame {
  readonly game: BuiltGame;
  /** What is worth telling, although the game runs. */
  readonly notes: readonly string[];
}

/** A web game that has no cover or title of its own takes them from its trial. */
async function completed(game: BuiltGame, { shot, title }: Sighting): Promise<BuiltGame> {
  const [manifest, files] = [structuredClone(game.manifest), new Map(game.files)];
  if (game.found?.titled === false) manifest.title = titleIn(title) ?? manifest.title;
  if (manifest.kind === 'web' && shot && !manifest.art.cover) {
    manifest.art.cover = COVER;
    files.set(COVER, { bytes: await shot.toCover() });
  }
  return { ...game, manifest, files: files.set(MANIFEST, asJson(manifest)) };
}

/** Starts a game unseen, and throws the causes if it does not run. Messages call it `shownAs`. */
export async function tryGame(game: BuiltGame, shownAs: string): Promise<TriedGame> {
  const folder = mkdtempSync(join(tmpdir(), 'upright-'));
  const isStranger = game.found !== undefined;
  try {
    writeGame(game, folder);
    const seen = await runUnseen(folder, game.manifest, isStranger);
    const { fault, findings } = verdictOn(seen, isStranger);
    const notes = findings.map((finding) => printable(stackInSource(finding, folder)));
    if (!fault) return { game: await completed(game, seen), notes };
    const page = game.found ? ` from ${game.found.page}` : '';
    throw new Refusal(
      [`${shownAs}: the game was started${page}, and ${fault}.`, ...notes, game.advice ?? []].flat().join('\n'),
    );
  } catch (error) {
    if (error instanceof CannotTry)
      return { game, notes: [`The game was not tried, so it may not run. ${error.message}`] };
    throw error;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
