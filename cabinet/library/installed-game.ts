import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { MANIFEST, spellerFor } from './game-files.ts';
import { type FoundGame, type GameSource, type GameSummary, summaryOf } from './source.ts';

export const readBuiltManifest = (folder: string): Manifest =>
  JSON.parse(readFileSync(resolve(folder, MANIFEST), 'utf8'));

/** The game in a folder that needs no examining. */
export function builtGame(root: string, folder: string): FoundGame {
  const summary = summaryOf(readBuiltManifest(resolve(root, folder)));
  return { summary, folder, edition: summary.version };
}

/** A game of the library, with the way to its files. */
export class InstalledGame {
  readonly summary: GameSummary;
  readonly folder: string;
  /** Differs from one install of the game to the next. */
  readonly edition: string;
  readonly spell: (urlPath: string) => string;
  private read?: Manifest;

  constructor(
    readonly source: GameSource,
    /** Its name in the source, such as that of its folder or zip. */
    readonly entry: string,
    { summary, folder, edition }: FoundGame,
  ) {
    this.summary = summary;
    this.folder = resolve(source.root, folder);
    this.edition = edition;
    this.spell = spellerFor(this.folder);
  }

  get id(): string {
    return this.summary.id;
  }

  /** With every default filled in. It is read on first use. */
  get manifest(): Manifest {
    this.read ??= readBuiltManifest(this.folder);
    return this.read;
  }
}
