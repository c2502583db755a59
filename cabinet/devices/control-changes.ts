import { isDeepStrictEqual } from 'node:util';
import { PLAYERS } from '#core/input/controls.ts';
import { type Device, isAxisHalf, PAGE_KEYBOARD } from '#core/input/signals.ts';
import { isSwitch, type Target } from '#core/input/targets.ts';
import { waysIn } from '#core/input/ways-in.ts';
import { profileOf } from '#core/input/wiring.ts';
import { type DeviceState, serialDeviceId } from '#core/protocol/devices.ts';
import type { CabinetSettings } from '#schemas/generated/cabinet-settings.ts';
import type { InputSettings } from '#schemas/generated/input-settings.ts';

/** A worn analogue stick may not reach further than this, in percent. */
const SURE_REACH = 70;

export type Controls = Pick<CabinetSettings, 'input' | 'operator'>;

/** The devices that an operator may depend on. `present` is null while the cabinet is off, when the settings must tell. */
export function devicesInUse(input: InputSettings, present: readonly DeviceState[] | null): Device[] {
  const isSeated = (id: string) => input.devices.some((choices) => choices.id === id);
  const named = input.devices
    .map(({ id }) => id)
    .filter((id) => id.startsWith('pad:') || (!present && /^(joystick|keyboard):/.test(id)));
  const unseen = [PAGE_KEYBOARD, ...named].map(
    (id): Device => ({
      id,
      name: id,
      player: 1,
      preset: 'encoder',
      kind: id.startsWith(PAGE_KEYBOARD) ? 'keyboard' : 'joystick',
    }),
  );
  const ports = input.serialPorts.map(
    ({ path, protocol = 'auto' }, at): Device => ({
      id: serialDeviceId(path),
      name: path,
      kind: 'serial',
      preset: protocol === 'auto' ? 'jaguar' : protocol,
      player: PLAYERS[at] ?? 1,
    }),
  );
  const working = present?.filter(({ id, kind, connected }) => connected && (kind !== 'joystick' || isSeated(id)));
  return [...unseen, ...(working ?? ports)];
}

/** Each switch of a device that works one of these targets, with the target. */
function switchesFor(targets: readonly Target[], device: Device, input: InputSettings) {
  return [...profileOf(device, input).targets].flatMap(([signal, all]) =>
    all.filter((target) => targets.includes(target)).map((target) => ({ signal, target })),
  );
}

/** The switches that a device is sure to have after a change. */
function switchesAfter(needed: readonly Target[], device: Device, before: InputSettings, after: InputSettings) {
  const protocolIn = ({ serialPorts }: InputSettings) => {
    const port = serialPorts.find(({ path }) => serialDeviceId(path) === device.id);
    return port && (port.protocol ?? 'auto');
  };
  const isSeatedIn = ({ devices }: InputSettings) => devices.some(({ id, player }) => id === device.id && player);
  if (protocolIn(before) && protocolIn(before) !== protocolIn(after)) return [];
  // A keyboard that is given back to the page loses the choices that were its own.
  if (device.kind === 'keyboard' && before.takeOver !== after.takeOver)
    return switchesFor(needed, { ...device, id: PAGE_KEYBOARD }, after);
  // A joystick that has lost its player may be given any.
  const isUnseated = device.kind === 'joystick' && isSeatedIn(before) && !isSeatedIn(after);
  const isNumbed = after.deadZone > Math.max(before.deadZone, SURE_REACH);
  return switchesFor(isUnseated ? needed.filter(isSwitch) : needed, device, after).filter(
    ({ signal }) => !(isNumbed && isAxisHalf(signal)),
  );
}

/** True if the same switches still lead into the operator menu in the same way, and no new one works the door. */
export function keepsWaysIn(before: Controls, after: Controls, devices: readonly Device[], hasPin: boolean): boolean {
  if (hasPin && before.operator.chord !== after.operator.chord) return false;
  const chord = waysIn(hasPin ? before.operator.chord : null).find(({ name }) => name === 'chord');
  const needed: Target[] = ['test', 'service', ...(chord ? [...chord.hold, ...chord.press.flat()] : [])];
  const isIn = (list: readonly object[]) => (one: object) => list.some((other) => isDeepStrictEqual(one, other));
  return devices.every((device) => {
    const old = switchesFor(needed, device, before.input);
    const now = switchesAfter(needed, device, before.input, after.input);
    return old.every(isIn(now)) && now.filter(({ target }) => isSwitch(target)).every(isIn(old));
  });
}
