import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { MANIFEST, spellerFor } from './game-files.ts';
import { type GameSummary, summaryOf } from './verdict.ts';

/** A game that has been checked and built. */
export class InstalledGame {
  readonly summary: GameSummary;
  /** Differs from one install of the game to the next. */
  readonly edition: string;
  /** The name of its folder or zip in the plugins folder. Null for one that came with the cabinet. */
  readonly entry: string | null;
  readonly spell: (urlPath: string) => string;
  private read?: Manifest;

  constructor(
    readonly folder: string,
    installed?: { summary: GameSummary; edition: string; entry: string },
  ) {
    this.spell = spellerFor(folder);
    this.summary = installed?.summary ?? summaryOf(this.manifest);
    this.edition = installed?.edition ?? this.summary.version;
    this.entry = installed?.entry ?? null;
  }

  get id(): string {
    return this.summary.id;
  }

  /** With every default filled in. It is read on first use, since there may be a thousand. */
  get manifest(): Manifest {
    this.read ??= JSON.parse(readFileSync(join(this.folder, MANIFEST), 'utf8')) as Manifest;
    return this.read;
  }
}
