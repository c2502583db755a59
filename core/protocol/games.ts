import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Values } from '../settings/field.ts';
import type { GameTerms } from '../settings/game-settings.ts';

/** Which runner starts a game. */
export type GameKind = 'phaser' | 'web' | 'mame' | 'retroarch' | 'native';

/** What game select needs. It stays small, since there may be a thousand. */
export interface GameListing extends Pick<Manifest, 'id' | 'title' | 'pitch' | 'players' | 'art' | 'demo'>, GameTerms {
  readonly kind: GameKind;
  readonly hasScores: boolean;
  readonly plays: number;
  /** Why the game is kept from players although it is enabled. */
  readonly setAside: string | null;
}

export const isOnOffer = (game: GameListing): boolean => game.enabled && game.setAside === null;

export interface RefusedGame {
  /** The id, or the folder's name where the manifest gives none. */
  readonly id: string;
  readonly error: string;
}

/** All that it takes to set up and start a game. */
export interface GameSetup {
  /** With the help pages as the operator has edited them. */
  readonly manifest: Manifest;
  readonly settings: Values;
  readonly defaultOptions: Values;
  /** Mirrors the options, with true for each that the player cannot change. */
  readonly locks: Values;
  readonly kept: KeptOptions | null;
  /** What the price buys, when the game is sold by time. */
  readonly minutes: number | null;
  readonly content: Values;
  readonly saves: Values;
}

export interface KeptOptions {
  readonly players: number;
  readonly options: Values;
}

export const SAVE_QUOTA_BYTES = 64 * 1024;

export const fitsSaveQuota = (saves: Values): boolean =>
  new TextEncoder().encode(JSON.stringify(saves)).length <= SAVE_QUOTA_BYTES;

export interface GameTopics {
  /** In the operator's order. */
  games: readonly GameListing[];
  refusedGames: readonly RefusedGame[];
}

export interface GameCalls {
  gameSetup(game: string): GameSetup;
  keepOptions(game: string, kept: KeptOptions): void;
  storeSaves(game: string, saves: Values): void;
  /** From now on the stage with this host name is served this game's files, and no other's. */
  assignStage(stage: string, game: string): void;
}
