import type { ReadonlySignal } from '@preact/signals';
import type { Failure } from '../../protocol/authoring.ts';
import type { GameKind, GameSetup } from '../../protocol/games.ts';
import type { FromStage, Launch, ToStage } from '../../protocol/stage.ts';
import type { Volume } from '../../sound/speaker.ts';
import { token } from '../../tokens.ts';

/** What the players do and answer. */
export type GameInput = Exclude<ToStage, { type: 'load' | 'start' | 'pause' | 'volume' | 'close' | 'ping' }>;

/** What a game tells the cabinet or asks of it, once checked. A game that cannot speak reports nothing. */
export type GameReport = Exclude<FromStage, { type: 'loaded' | 'progress' | 'started' | 'pong' | 'failed' }>;

/** One game, from its options screen until it is ended, wherever it runs. Once it is ended, its methods do nothing. */
export interface Run {
  /** True once the game shows and takes input. */
  readonly started: ReadonlySignal<boolean>;
  /** The stack or reason, once the game has crashed or hung. The run is then ended already. */
  readonly failure: ReadonlySignal<Failure | null>;
  start(launch: Launch): void;
  /** A paused game stands still and is silent, and the host's screens can be seen over it. */
  pause(paused: boolean): void;
  setVolume(volume: Volume): void;
  feed(input: GameInput): void;
  watch(listener: (report: GameReport) => void): () => void;
  /** Ends it as failed, for a fault that the cabinet has found in what it reported. */
  fail(reason: Failure): void;
  /** Ends it whatever it is doing, started or not. */
  end(): void;
}

/** Runs some kinds of game. */
export interface Runner {
  readonly kinds: readonly GameKind[];
  /** No game is running, so there is time to get ready for the next. */
  warmUp?(): void;
  /** The player is still choosing and has not paid, so the game may load but not be seen or heard. */
  open(setup: GameSetup): Run;
}

export const RUNNER = token<Runner>('Runner');
