import { signal } from '@preact/signals-core';
import { onTestFinished } from 'vitest';
import { CabinetSwitches } from '#cabinet/devices/cabinet-switches.ts';
import { DescriptorWatcher } from '#cabinet/devices/descriptor-watcher.ts';
import { Devices } from '#cabinet/devices/devices.ts';
import { EvdevDriver } from '#cabinet/devices/evdev/evdev-driver.ts';
import { SerialDriver } from '#cabinet/devices/serial/serial-driver.ts';
import { describeDevice } from '#core/protocol/devices.ts';
import { inputSettings } from '#tests/core/input/rig.ts';
import { pipeIoctls } from './input-rack.ts';

/** The real drivers, running until the test ends. Edges are noted as +A, -A, and ~A for one that was found down. */
export async function startDevices({
  ports = [],
  root = undefined,
  surroundings = 'full screen',
  settings: changes = {},
}) {
  const settings = signal(inputSettings(changes));
  const watcher = new DescriptorWatcher();
  const driver = root
    ? new EvdevDriver({ root, surroundings, library: pipeIoctls() }, settings, watcher)
    : new SerialDriver(ports, settings, watcher);
  const devices = new Devices([driver], settings);
  const [edges, coins] = [[], []];
  devices.events.on('edge', ({ signal, down, stale }) => edges.push(`${down ? (stale ? '~' : '+') : '-'}${signal}`));
  new CabinetSwitches(devices).onEdge(({ control, down, cause }) => down && cause !== 'found' && coins.push(control));
  onTestFinished(() => devices.stop());
  await devices.start();
  return { driver, devices, settings, edges, coins, states: () => devices.states.value.map(describeDevice) };
}

export function closedAfterTest(thing) {
  onTestFinished(() => thing.close());
  return thing;
}
