import type { Player, PointerAction } from '../../input/controls.ts';
import type { Point } from '../../input/pointer.ts';
import type { Cabinet } from '../../sdk/cabinet.ts';
import type { PadSource } from '../gamepads.ts';
import type { TimeState } from './scope/channel.ts';

/** The name under which a stage's window offers its `Backstage` to the pages in it. */
export const BACKSTAGE = 'uprightBackstage';

export type KeyPhase = 'press' | 'repeat' | 'release';

/** One of a game's pages, as the cabinet's script in it lets the stage work it. Places are in its own CSS pixels. */
export interface GamePage {
  readonly window: Window;
  /** Returns true if the key clicked a button that has the focus. */
  key(code: string, phase: KeyPhase): boolean;
  point(action: Pick<PointerAction, 'phase' | 'button' | 'x' | 'y'>): void;
  /** A mouse or trackball has moved this far, which may be past the edge of the screen. */
  roll(by: Point): void;
  announcePad(player: Player): void;
  /** Whether it has asked for keys, for gamepads or the cabinet's controls, and for clicks. */
  wants(): { readonly keys: boolean; readonly direct: boolean; readonly pointer: boolean };
  setTime(state: TimeState): void;
  /** From 0 to 1. */
  setVolume(volume: number): void;
}

/** What the stage offers each of a game's pages. They share an origin and a thread, so these are plain calls. */
export interface Backstage {
  readonly cabinet: Cabinet;
  readonly pads: PadSource;
  readonly time: TimeState;
  /** Called before any script of the game's has run. */
  enter(page: GamePage): void;
  /** What `wants` says may have changed. */
  wantsChanged(): void;
  /** The game has chosen for itself how a player points. */
  pointerChosen(): void;
  /** The game is compiling WebAssembly, after which engines are busy for seconds. */
  compiling(): void;
  /** Shows the text of a dialog. */
  say(text: string): void;
  trouble(text: string): void;
  progressed(): void;
}
