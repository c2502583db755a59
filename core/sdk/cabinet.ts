import type { ActionButton, Player, PlayerControl, PointerAction, PointerSetup } from '../input/controls.ts';
import type { Phrase } from '../sound/phrase.ts';
import type { Random } from './rules/random.ts';
import type { Outcome, Score } from './rules/score.ts';
import type { Cancel, Clock } from './rules/time.ts';

/** Pause and Option belong to the cabinet. So does Start, unless the manifest's `startButton` is "game". */
export type GameControl = Exclude<PlayerControl, 'pause' | 'option'>;

export interface Press {
  readonly player: Player;
  readonly control: GameControl;
  /** True for the automatic repeats of a held direction. */
  readonly repeat: boolean;
}

/** What the stick and each button do now. */
export type ButtonHints = Partial<Record<'stick' | ActionButton, string>> & {
  /**
   * Whose controls the bar names, and whom a tap on it plays for. With `each`, all play at once, so a finger's tap
   * belongs to nobody.
   */
  readonly player?: Player | 'each';
};

/** In a one-player game, every player's controls arrive as player 1's. */
export interface Controls {
  onPress(listener: (press: Press) => void): Cancel;
  onRelease(listener: (release: Omit<Press, 'repeat'>) => void): Cancel;
  isHeld(player: Player, control: GameControl): boolean;
  /** Positions are in the scene's pixels. A touch arrives as a move, then a down. */
  onPointer(listener: (pointer: PointerAction) => void): Cancel;
  /** Changes how a player points, until the game ends. */
  setPointer(player: Player, setup: PointerSetup): void;
  /** Replaces the manifest's `buttons` in the button bar. */
  setHints(hints: ButtonHints): void;
  /**
   * Says that the last press, if doubled, would now do something else, so that the double is dropped. `relayout` and
   * the end of a scene say so by themselves.
   */
  screenChanged(player?: Player): void;
}

export interface Sound {
  /** `pan` runs from -1, left, to 1, right. */
  play(effect: Phrase, pan?: number): void;
  /** Loops a tune until another, or null, takes its place. */
  music(tune: Phrase | null): void;
}

/** JSON values that the game keeps between visits, up to 64 KB in all. */
export interface GameStorage {
  get(key: string): unknown;
  /** `undefined` deletes. Throws past the quota. */
  set(key: string, value: unknown): void;
}

/** All that a game can ask of the cabinet. Every scene has it as `this.cabinet`. */
export interface Cabinet<Options = unknown, Settings = unknown, Content = unknown> {
  /** In a demo the game plays itself: no controls arrive, and nothing is stored. */
  readonly mode: 'play' | 'demo';
  /** It grows when a player joins. */
  readonly players: number;
  /** False when play costs credits. */
  readonly freePlay: boolean;
  readonly options: Options;
  readonly settings: Settings;
  readonly content: Content;
  readonly seed: number;
  readonly random: Random;
  readonly controls: Controls;
  readonly clock: Clock;
  readonly sound: Sound;
  readonly storage: GameStorage;
  /** One of the manifest's `commands` was chosen. */
  onCommand(listener: (id: string) => void): Cancel;
  /** A further player has bought in, in a game whose manifest has `joinInPlay`. */
  onJoin(listener: (player: Player) => void): Cancel;
  /** Opens the pause menu. */
  pause(): void;
  /**
   * Draws a frame. Needed only after a change that the stage did not cause, such as a worker's reply:
   * controls, clock timers and tweens draw by themselves.
   */
  redraw(): void;
  /** Asks the player to pay for more play. In free play it is granted at once; otherwise the game waits, paused. */
  requestCredit(question: string): Promise<boolean>;
  /** Stores scores and plays on, as after one round of many. */
  record(scores: readonly Score[]): void;
  /** The scores to store if the player quits or walks away now. `record` clears them. */
  setStanding(scores: readonly Score[]): void;
  /** Ends the visit. The cabinet asks for names and shows the table. */
  finish(outcome?: Outcome): void;
  /** `finish` in short: each player's score in turn, for the manifest's first table. */
  gameOver(...scores: readonly (number | string)[]): void;
}

declare global {
  namespace Phaser {
    interface Scene {
      /** The stage gives it to every scene. */
      readonly cabinet: Cabinet;
    }
  }
}
