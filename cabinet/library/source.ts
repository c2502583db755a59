import type { Text } from '#core/messages/message.ts';
import type { GameFacts, GameKind } from '#core/protocol/games.ts';
import { token } from '#core/tokens.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';

/** As much of a game as the index holds. */
export interface GameSummary extends GameFacts {
  readonly version: string;
  /** Whether its manifest has settings or options of its own. */
  readonly hasForms: boolean;
}

export function summaryOf(manifest: Manifest, kind: GameKind = manifest.kind ?? 'phaser'): GameSummary {
  const { id, title, version, pitch, players, art, demo, scores, settings, options } = manifest;
  const [hasScores, hasForms] = [scores !== undefined, (settings ?? options) !== undefined];
  return { id, kind, title, version, pitch, players, art, demo, hasScores, hasForms };
}

export interface FoundGame {
  readonly summary: GameSummary;
  /** Where its manifest and art are, from the source's root. */
  readonly folder: string;
  /** Differs from one install of the game to the next. */
  readonly edition: string;
}

/** One thing that a source holds, such as a folder or a zip: a game, or why it is none. */
export type Entry<Stamp = unknown> = {
  readonly name: string;
  /** Any JSON by which the source can tell later whether the entry has changed. */
  readonly stamp?: Stamp;
} & ({ readonly game: FoundGame } | { readonly error: Text });

export type Change<Stamp = unknown> = Entry<Stamp> | { readonly name: string; readonly gone: true };

export interface Scan<Stamp = unknown> {
  /** The stamps of the entries that the index has from this source, by name. */
  known(): Map<string, Stamp>;
  /** An entry to compare in full, where a source otherwise takes a quick look. */
  readonly suspect: string | undefined;
  /** The service is stopping. */
  readonly signal: AbortSignal;
}

/** Somewhere that games come from. Bind it to `GAME_SOURCE`, and the library lists them. */
export interface GameSource<Stamp = unknown> {
  readonly name: string;
  readonly root: string;
  /** Of two games with one id, the one whose source has the higher precedence is listed. */
  readonly precedence: number;
  /** Changes when anything in the source does. While it stays the same, the source is not scanned. */
  edition?(): string;
  /** Yields what differs from the index. */
  scan(scan: Scan<Stamp>): Iterable<Change<Stamp>> | AsyncIterable<Change<Stamp>>;
  /** Names an entry for the operator. */
  describe(name: string): Text;
  /** Asked before a game starts. If it has changed, it is scanned as the suspect. */
  hasChanged?(name: string, stamp: Stamp): boolean;
  /** Deletes what it made for its games, except these folders. */
  sweep?(inUse: readonly string[]): Promise<void>;
}

export const GAME_SOURCE = token<GameSource>('GameSource');

/** The known entries that a source no longer has. */
export const goneFrom = (known: ReadonlyMap<string, unknown>, present: ReadonlySet<string>): Change<never>[] =>
  [...known.keys()].filter((name) => !present.has(name)).map((name) => ({ name, gone: true }));
