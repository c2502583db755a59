import type { Text } from '../messages/message.ts';
import type { Player } from './controls.ts';
import type { Layout, PresetId } from './presets.ts';

/** The id of all the keyboards that the page reads, which it cannot tell apart. */
export const PAGE_KEYBOARD = 'keyboard';

export interface Device {
  /** The same after a restart, so that settings can name it. */
  readonly id: string;
  readonly name: Text;
  readonly kind: 'keyboard' | 'joystick' | 'serial';
  /** The preset and the player that it has until the operator chooses others. */
  readonly preset: PresetId;
  readonly player: Player;
  /** Stands in for the `gamepad` preset, on a pad whose own layout is known. */
  readonly layout?: Layout;
  /** Nothing between its switches and the cabinet removes their bounce. */
  readonly bounces?: boolean;
}

interface Reading {
  readonly device: string;
  readonly signal: string;
  /** Milliseconds on a monotonic clock. */
  readonly time: number;
  /** It was found like this, as when a device connects with a button down: held, but not a press. */
  readonly stale?: boolean;
  /** It is among the first things that the device has said, so it may be a press or have been like this all along. */
  readonly first?: boolean;
}

/** What a source reports: 0 or 1 for a button, -1 to 1 for an axis. */
export interface RawSignal extends Reading {
  readonly value: number;
  readonly axis?: boolean;
}

/** A clean change of one switch. Each half of an axis is a switch, named like `a0-` and `a0+`. */
export interface Edge extends Reading {
  readonly down: boolean;
}

/** How far a trackball, spinner or mouse has turned, in its own counts, and how its buttons stand afterwards. */
export interface Movement {
  readonly device: string;
  readonly x: number;
  readonly y: number;
  /** Notches away from the user. */
  readonly wheel: number;
  readonly buttons: Readonly<Record<'primary' | 'secondary', boolean>>;
}

export function isAxisHalf(signal: string): boolean {
  return /[+-]$/.test(signal);
}

/** The same for both halves of an axis. */
export function axisOf(signal: string): string {
  return signal.replace(/[+-]$/, '');
}

/** Tells one device's switch from the same switch on another. */
export function switchKey({ device, signal }: Pick<Reading, 'device' | 'signal'>): string {
  return `${device}\n${signal}`;
}
