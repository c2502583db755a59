import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import { CABINET_CONTROLS, type CabinetControl } from '../input/controls.ts';
import { isCoin } from '../input/targets.ts';

type NumberOf<Control> = Control extends `coin${infer Chute extends number}` ? Chute : never;

/** A chute that has a switch. The books know chutes by number alone, and take any. */
export type SwitchedChute = NumberOf<CabinetControl>;

export function chuteOf(control: CabinetControl): SwitchedChute | null {
  return isCoin(control) ? (Number(control.slice('coin'.length)) as SwitchedChute) : null;
}

export const SWITCHED_CHUTES = CABINET_CONTROLS.flatMap((control) => chuteOf(control) ?? []);

export const pulseValue = (chute: SwitchedChute, coins: CoinsSettings): number => coins[`chute${chute}`];
