// The types of `upright/testing`. They import only the SDK, so that they can be published without the rest.
import type { ButtonHints, GameControl, Player, PointerAction, Score } from '../../core/sdk/index.ts';

/** `a` is player 1's; `p2.a` is player 2's. */
export type ControlName = GameControl | `p${Player}.${GameControl}`;

export interface PlayOptions {
  /** Default: the fewest that the manifest allows. */
  readonly players?: number;
  /** Default: 1. */
  readonly seed?: number;
  /** What is left out takes the manifest's default. */
  readonly options?: Record<string, unknown>;
  readonly settings?: Record<string, unknown>;
  /** What `cabinet.storage` holds at the start. */
  readonly storage?: Record<string, unknown>;
  readonly mode?: 'play' | 'demo';
  /** Default: true. When false, `requestCredit` waits for `answerCredit`. */
  readonly freePlay?: boolean;
  /** The game's area in pixels. Default: 640 by 446, which is what a 640 by 480 screen leaves it. */
  readonly size?: readonly [width: number, height: number];
}

/** What the game has told the cabinet so far. */
export interface Reports {
  /** From `record` and `finish`. */
  scores: Score[];
  standing: Score[];
  hints: ButtonHints;
  storage: Record<string, unknown>;
  /** What `requestCredit` is waiting to have answered. */
  question: string | null;
  finished: boolean;
  headline: string | null;
}

/** A running game. Its time stands still between calls, and any call throws once the game has failed. */
export interface PlayedGame<State = unknown> extends Readonly<Reports> {
  /** Presses and releases each control in turn. Each takes one frame of 16 ms. */
  press(...controls: ControlName[]): Promise<void>;
  hold(...controls: ControlName[]): Promise<void>;
  release(...controls: ControlName[]): Promise<void>;
  /** Moves a pointer to a place in the game's area, in pixels, and clicks there. */
  click(x: number, y: number, pointer?: Partial<Pick<PointerAction, 'player' | 'button' | 'source'>>): Promise<void>;
  /** Gives one of the manifest's `commands`. */
  command(id: string): Promise<void>;
  /** Brings in the next player, in a game whose manifest has `joinInPlay`. */
  join(): Promise<void>;
  answerCredit(granted: boolean): Promise<void>;
  /** Runs the clock on, with every timer and frame on the way. */
  advance(milliseconds: number): Promise<void>;
  /** What the scene's `inspect` returns. */
  inspect(): Promise<State>;
  /** Writes a PNG. */
  screenshot(file: string): Promise<void>;
  close(): Promise<void>;
}

/** Builds the game in a folder, and starts it on the cabinet's own stage in a Chromium without a window. */
export declare function playGame<State = unknown>(folder: string, options?: PlayOptions): Promise<PlayedGame<State>>;
