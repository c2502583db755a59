import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Text } from '../messages/message.ts';
import type { Values } from '../settings/field.ts';
import type { GameTerms } from '../settings/game-settings.ts';

/** Which runner starts a game. */
export type GameKind = 'phaser' | 'web' | 'mame' | 'retroarch' | 'native';

/** What a source says about a game. */
export interface GameFacts extends Pick<Manifest, 'id' | 'title' | 'pitch' | 'players' | 'art' | 'demo'> {
  readonly kind: GameKind;
  readonly hasScores: boolean;
}

/** How a game stands on this cabinet. */
export interface Standing extends GameTerms {
  readonly plays: number;
  /** Why the game is kept from players although it is enabled. */
  readonly setAside: Text | null;
}

/** What game select needs. */
export interface GameListing extends GameFacts, Standing {}

export const isOnOffer = (game: Standing): boolean => game.enabled && game.setAside === null;

export const GAME_SETS = ['all', 'offered', 'scored', 'set aside'] as const;
export const GAME_ORDERS = ['operator', 'plays', 'players', 'title'] as const;
export type GameSet = (typeof GAME_SETS)[number];
export type GameOrder = (typeof GAME_ORDERS)[number];

/** A list of games: which, and in what order. */
export interface GameQuery {
  readonly among: GameSet;
  readonly order: GameOrder;
}

/** A run of a list whose games have something in common, such as their initial. */
export interface GameGroup {
  readonly start: number;
  readonly label: Text;
}

export const MOST_GAMES_PER_CALL = 500;

export interface RefusedGame {
  /** The id, or the folder's name where the manifest gives none. */
  readonly id: string;
  readonly error: Text;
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
  /** Published whenever a list of games may have changed. A page then asks again for what it shows. */
  library: { readonly revision: number; readonly onOffer: number };
  refusedGames: readonly RefusedGame[];
}

export interface GameCalls {
  gameSetup(game: string): GameSetup;
  keepOptions(game: string, kept: KeptOptions): void;
  storeSaves(game: string, saves: Values): void;
  /** From now on the stage with this host name is served this game's files, and no other's. */
  assignStage(stage: string, game: string): void;
}

export interface LibraryCalls {
  /** A list's length and groups, and the place in it of one game, if that is there. */
  outlineGames(query: GameQuery, game: string | null): { count: number; groups: GameGroup[]; place: number | null };
  sliceGames(query: GameQuery, offset: number, limit: number): GameListing[];
  findGame(game: string): GameListing | null;
}
