import type { Message } from '../messages/message.ts';

import type { GameKind } from './games.ts';

/** A stack from the game, or the cabinet's reason for ending it. */
export type Failure = string | Pick<Message, 'key'>;

/** What `upright dev` has to show. */
export interface Preview {
  /** Null until a build has succeeded. */
  readonly game: string | null;
  /** Counts the builds that succeeded. */
  readonly build: number;
  /** Why the last build, or the game since, failed. */
  readonly problem: string | null;
}

export interface GameLine {
  readonly id: string;
  readonly title: string;
  readonly version: string;
  /** Null for an entry that was refused. */
  readonly kind: GameKind | null;
  readonly bundled: boolean;
  readonly enabled: boolean;
  readonly ok: boolean;
  readonly error: string | null;
  /** How it failed when it was last played, if it is still on offer. */
  readonly failure?: string;
}

export interface AuthoringEvents {
  preview: Preview;
}

export interface AuthoringCalls {
  /** Says how a visit to a game went: the stack of its failure, or null. */
  reportVisit(game: string, failure: Failure | null): void;
  /** Logs what went wrong in a game that plays on. */
  reportTrouble(game: string, text: string): void;
  /** Brings back a game that was set aside. */
  restoreGame(game: string): void;
  /** Installs the built game that waits in the plugins folder under this hidden name, and gives the version that it replaced. */
  installGame(name: string): Promise<{ replaced: string | null }>;
  /** Takes the id of a game, or the name of a refused folder or zip. */
  removeGame(game: string): Promise<void>;
  /** Null unless the cabinet was started by `upright dev`. */
  currentPreview(): Preview | null;
  /** Only under `upright dev`: shows in the terminal what the game wrote to its console. */
  printForAuthor(lines: readonly string[]): void;
  listGames(): Promise<GameLine[]>;
}
