export const PLAYERS = [1, 2, 3, 4] as const;
export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
/** Many panels lack these, so no menu needs them. */
export const EXTRA_BUTTONS = ['d', 'e', 'f', 'g', 'h'] as const;
export const ACTION_BUTTONS = ['a', 'b', 'c', ...EXTRA_BUTTONS] as const;
export const KEYPAD = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '*', '#'] as const;
export const PLAYER_CONTROLS = [...DIRECTIONS, ...ACTION_BUTTONS, 'start', 'pause', 'option', ...KEYPAD] as const;
export const CABINET_CONTROLS = ['coin1', 'coin2', 'coin3', 'coin4', 'service', 'test'] as const;

export type Player = (typeof PLAYERS)[number];
export type Direction = (typeof DIRECTIONS)[number];
export type ActionButton = (typeof ACTION_BUTTONS)[number];
export type PlayerControl = (typeof PLAYER_CONTROLS)[number];
export type CabinetControl = (typeof CABINET_CONTROLS)[number];

export interface ControlEvent {
  readonly player: Player;
  readonly control: PlayerControl;
  /** A direction that stays held repeats, for menus and cursors. */
  readonly phase: 'press' | 'repeat' | 'release';
  /** Milliseconds on the host page's clock. A repeat has none. */
  readonly time?: number;
}

/** An edge of a switch behind the coin door. */
export interface SwitchEvent {
  readonly control: CabinetControl;
  readonly down: boolean;
  /** Milliseconds on a monotonic clock. */
  readonly time: number;
}

export interface PointerAction {
  readonly player: Player;
  readonly phase: 'move' | 'down' | 'up';
  readonly button: 'primary' | 'secondary';
  readonly source: 'mouse' | 'touch' | 'stick';
  readonly x: number;
  readonly y: number;
  /** Milliseconds on the host page's clock. */
  readonly time?: number;
}

/** How one player points. What is left out keeps the operator's setting. */
export interface PointerSetup {
  /** The stick moves a pointer, with A and B as its buttons, in place of sending those controls. */
  readonly stick?: boolean;
  /** The mouse belongs to this player. */
  readonly mouse?: boolean;
  /** From 1 to 10. */
  readonly speedX?: number;
  readonly speedY?: number;
  /** The mouse moves no faster than the stick would. */
  readonly limitMouse?: boolean;
  /** Puts the pointer this far down the screen, from 0 to 1, as on the player's own half of it. */
  readonly startY?: number;
}

export function isDirection(control: string): control is Direction {
  return (DIRECTIONS as readonly string[]).includes(control);
}

/** Whom a player's controls play for among this many: in a game for one, everybody's are player 1's. */
export const seatAmong = (players: number, player: Player): Player | null =>
  players === 1 ? 1 : player <= players ? player : null;
