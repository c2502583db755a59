import {
  CABINET_CONTROLS,
  type CabinetControl,
  EXTRA_BUTTONS,
  PLAYERS,
  type Player,
  type PlayerControl,
} from './controls.ts';

export type PlayerTarget = `p${Player}.${PlayerControl}`;

/** What a signal can be bound to: `p1.a`, or `coin1`. */
export type Target = PlayerTarget | CabinetControl;

export function isSwitch(target: string): target is CabinetControl {
  return (CABINET_CONTROLS as readonly string[]).includes(target);
}

export const isCoin = (target: Target): boolean => target.startsWith('coin');

/** True for any player's target that is one of these controls. */
export function isAmong(target: Target, controls: readonly PlayerControl[]): boolean {
  return !isSwitch(target) && controls.includes(partsOf(target).control);
}

export const isExtra = (target: Target): boolean => isAmong(target, EXTRA_BUTTONS);

export function targetOf(player: Player, control: PlayerControl): PlayerTarget {
  return `p${player}.${control}`;
}

export function partsOf(target: PlayerTarget): { player: Player; control: PlayerControl } {
  return { player: Number(target[1]) as Player, control: target.slice('p1.'.length) as PlayerControl };
}

/** The player some seats further along, going round from player 4 to player 1. */
export function playerAfter(player: Player, seats: number): Player {
  return (((player - 1 + seats + PLAYERS.length) % PLAYERS.length) + 1) as Player;
}

export function shiftTarget(target: Target, seats: number): Target {
  if (isSwitch(target)) return target;
  const { player, control } = partsOf(target);
  return targetOf(playerAfter(player, seats), control);
}
