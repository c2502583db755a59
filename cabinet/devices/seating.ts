import { type DeviceChoices, Wiring, withChoices } from '#core/input/wiring.ts';
import type { DeviceState } from '#core/protocol/devices.ts';
import type { InputSettings } from '#schemas/generated/input-settings.ts';

/** Gives each joystick that has never had a player the first free one. Returns null if there is none to seat. */
export function seatNewJoysticks(settings: InputSettings, present: readonly DeviceState[]): DeviceChoices[] | null {
  const isNew = ({ id, kind }: DeviceState) =>
    kind === 'joystick' && !settings.devices.some((choices) => choices.id === id && choices.player);
  // A serial port keeps its player while its adapter is away. A joystick does not, or moving one would cost its place.
  // A keyboard has keys for everybody, and so takes no player from a joystick.
  const playing = present.filter(({ kind, connected }) => (connected && kind === 'joystick') || kind === 'serial');
  const seated = playing.filter((device) => !isNew(device));
  let { devices } = settings;
  for (const joystick of playing.filter(isNew)) {
    devices = withChoices(devices, joystick.id, { player: new Wiring({ ...settings, devices }, seated).freePlayer() });
    seated.push(joystick);
  }
  return devices === settings.devices ? null : devices;
}
