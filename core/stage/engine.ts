import type { Manifest } from '#schemas/generated/manifest.ts';
import type { PointerAction } from '../input/controls.ts';
import type { FromStage, ToStage } from '../protocol/stage.ts';
import type { Values } from '../settings/field.ts';
import type { Volume } from '../sound/speaker.ts';
import type { StageCabinet } from './stage-cabinet.ts';
import type { Troubles } from './troubles.ts';

/** What runs one kind of game in a stage. It loads the game, and holds it back until `run`. */
export type Engine = (manifest: Manifest, stage: StageTools) => Promise<LoadedGame>;

export interface StageTools {
  /** What the game has in `cabinet.storage`. */
  readonly saves: Values;
  readonly troubles: Troubles;
  send(message: FromStage): void;
  /** A file has arrived, so a game that has not started is not stuck. */
  progressed(): void;
  /** Adds what is written to another window's console to the printout. */
  watchConsole(console: Console): void;
}

export const entryUrl = (entry: string): URL =>
  new URL(entry.split('/').map(encodeURIComponent).join('/'), `http://${location.host}`);

export interface LoadedGame {
  /** `fail` ends the visit, for a fault that throws nothing. */
  run(cabinet: StageCabinet, fail: (cause: string) => void): GameRun;
  /** What the game shows of itself to its tests, or null. */
  inspect(): unknown;
}

/** The engine's share of a running game. The stage itself sees to the cabinet's clock, controls and speaker. */
export interface GameRun {
  /** Lets the game go. `onStarted` is to be called once, when it has something to show. */
  begin(onStarted: () => void): void;
  /** Something has happened that may change the picture. */
  redraw(): void;
  setPaused(paused: boolean): void;
  setVolume(volume: Volume): void;
  /** Turns a pointer's place, given in shares of the frame, into the game's own pixels. */
  inGame(action: PointerAction): PointerAction;
  /** Gets the messages that the stage does not deal with itself. */
  receive?(message: ToStage): void;
}
