import type { InputSettings } from '#schemas/generated/input-settings.ts';
import { KEYPAD, PLAYERS, type Player } from './controls.ts';
import { type Bindings, type Layout, PRESETS, type PresetId } from './presets.ts';
import { type Device, type Edge, isAxisHalf, PAGE_KEYBOARD } from './signals.ts';
import {
  isAmong,
  isCoin,
  isExtra,
  isSwitch,
  type PlayerTarget,
  partsOf,
  playerAfter,
  shiftTarget,
  type Target,
  targetOf,
} from './targets.ts';

/** A device with the operator's choices applied. */
export interface Profile extends Device, Layout {
  readonly remapped: boolean;
  /** It is a cabinet's panel, whose buttons do not bear the names of the keys that they send. */
  readonly panel: boolean;
  /** What each bound signal works, for the players that the device has now. */
  readonly targets: ReadonlyMap<string, readonly Target[]>;
}

export type DeviceChoices = InputSettings['devices'][number];

/** Which signal works which control, for one set of devices and settings. */
export class Wiring {
  private readonly profiles: ReadonlyMap<string, Profile>;

  constructor(
    readonly settings: InputSettings,
    devices: readonly Device[],
  ) {
    this.profiles = new Map(devices.map((device) => [device.id, profileOf(device, settings)]));
  }

  profile(device: string): Profile | undefined {
    return this.profiles.get(device);
  }

  targets(device: string, signal: string): readonly Target[] {
    return this.profile(device)?.targets.get(signal) ?? [];
  }

  /** True if a person has done it. An axis that nothing uses may float across its dead zone by itself. */
  isPress({ device, signal, down, stale }: Edge): boolean {
    return down && !stale && (!isAxisHalf(signal) || this.targets(device, signal).length > 0);
  }

  isBound(target: Target): boolean {
    return [...this.profiles.values()].some(({ targets }) => [...targets.values()].flat().includes(target));
  }

  /** Coin-door switches are always debounced, because there a bounce is money. */
  debounce(device: string, signal: string): number {
    return this.profile(device)?.bounces || this.targets(device, signal).some(isSwitch) ? this.settings.debounce : 0;
  }

  /** The first player who has no stick on any of these devices. */
  freePlayer(): Player {
    const taken = [...this.profiles.values()].flatMap(playersOf);
    return PLAYERS.find((player) => !taken.includes(player)) ?? 1;
  }
}

/** The players who have a stick on this device, beginning with its own. */
export function playersOf(profile: Profile): Player[] {
  const bound = [...profile.targets.values()].flat().flatMap((target) => (isSwitch(target) ? [] : partsOf(target)));
  return PLAYERS.map((_, seats) => playerAfter(profile.player, seats)).filter((seat) =>
    bound.some(({ player, control }) => player === seat && control === 'up'),
  );
}

/** The stored list of devices with one of them changed. `undefined` takes a choice back. */
export function withChoices(
  devices: readonly DeviceChoices[],
  id: string,
  change: Omit<DeviceChoices, 'id'>,
): DeviceChoices[] {
  const merged = Object.entries({ ...devices.find((device) => device.id === id), ...change });
  const choices = Object.fromEntries(merged.filter(([, value]) => value !== undefined));
  return [...devices.filter((device) => device.id !== id), { ...choices, id }];
}

/** A keyboard that the service reads has the choices of the page's keyboard, until it is given its own. */
function choicesOf({ id, kind }: Device, { devices }: InputSettings): Omit<DeviceChoices, 'id'> {
  const own = devices.find((choices) => choices.id === id);
  if (kind !== 'keyboard' || own?.preset) return own ?? {};
  return { ...devices.find((choices) => choices.id === PAGE_KEYBOARD), ...own };
}

/** A remapping that does not name a player's buttons D to H gets the layout's, where their signals are free. */
function withExtraButtons(remapped: Bindings, layout: Bindings): Bindings {
  const taken = (Object.entries(remapped) as [Target, string[]][]).flatMap(([target, signals]) =>
    isAmong(target, KEYPAD) ? [] : signals,
  );
  const extras = (Object.entries(layout) as [PlayerTarget, string[]][])
    .filter(([target]) => isExtra(target) && targetOf(partsOf(target).player, 'a') in remapped)
    .filter(([, signals]) => !signals.some((signal) => taken.includes(signal)));
  return { ...Object.fromEntries(extras), ...remapped };
}

function targetsBySignal(bindings: Bindings, player: Player): Map<string, Target[]> {
  const targets = new Map<string, Target[]>();
  for (const [target, signals] of Object.entries(bindings)) {
    const seated = shiftTarget(target as Target, player - 1);
    for (const signal of signals) targets.set(signal, [...(targets.get(signal) ?? []), seated]);
  }
  // A coin never opens the operator menu, nor gives a service credit as well.
  for (const [signal, all] of targets) {
    if (all.some(isCoin))
      targets.set(
        signal,
        all.filter((target) => target !== 'test' && target !== 'service'),
      );
  }
  return targets;
}

function layoutOf(device: Device, preset: PresetId, { jaguarPro }: InputSettings): Layout {
  const layout = (preset === 'gamepad' && device.layout) || PRESETS[preset];
  if (preset !== 'jaguar' || jaguarPro) return layout;
  // Only a Pro pad has buttons D to H. They are wired to keys of the keypad, and on any other pad are just those.
  const plain = Object.entries(layout.bindings).filter(([target]) => !isExtra(target as Target));
  return { ...layout, bindings: Object.fromEntries(plain) };
}

export function profileOf(device: Device, settings: InputSettings): Profile {
  const choices = choicesOf(device, settings);
  const preset: PresetId = choices.preset ?? (device.kind === 'keyboard' ? settings.keyboard : device.preset);
  const player = choices.player ?? device.player;
  const layout = layoutOf(device, preset, settings);
  const bindings = choices.bindings ? withExtraButtons(choices.bindings, layout.bindings) : layout.bindings;
  const remapped = choices.bindings !== undefined;
  return {
    ...device,
    preset,
    player,
    bindings,
    labels: layout.labels,
    remapped,
    panel: choices.panel ?? false,
    targets: targetsBySignal(bindings, player),
  };
}
