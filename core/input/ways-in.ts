import { DIRECTIONS, PLAYERS, type PlayerControl } from './controls.ts';
import { type Target, targetOf } from './targets.ts';
import type { Wiring } from './wiring.ts';

/** What the PIN pad and the menus are worked with. */
export const MENU_CONTROLS = [...DIRECTIONS, 'a', 'b'] as const;

/** What someone does to show that some controls work. */
export interface Proof {
  /** Held together. A coin cannot be held, so this also shows that Test is a button. */
  readonly hold: readonly Target[];
  /** One of each list is pressed. */
  readonly press: readonly (readonly Target[])[];
}

/** How an operator gets into the menu and around it. */
export interface WayIn extends Proof {
  readonly name: 'door' | 'chord';
}

/** `chord` is null on a cabinet with no PIN, where it opens nothing. */
export function waysIn(chord: string | null): WayIn[] {
  const downs = PLAYERS.map((player) => targetOf(player, 'down'));
  const door: WayIn = { name: 'door', hold: ['test'], press: [['service', ...downs]] };
  if (chord === null) return [door];
  const hold = chord.split('+').map((control) => targetOf(1, control as PlayerControl));
  return [door, { name: 'chord', hold, press: MENU_CONTROLS.map((control) => [targetOf(1, control)]) }];
}

/** True if every part of it has a switch. */
export function isWired({ hold, press }: WayIn, wiring: Wiring): boolean {
  const isBound = (target: Target) => wiring.isBound(target);
  return hold.every(isBound) && press.every((choices) => choices.some(isBound));
}

export function isShown({ hold, press }: Proof, pressed: readonly string[], held: readonly string[]): boolean {
  const wasPressed = (target: Target) => pressed.includes(target);
  return hold.every((target) => held.includes(target)) && press.every((choices) => choices.some(wasPressed));
}
