import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import { signal } from '@preact/signals-core';
import type { Poller } from '@serialport/bindings-cpp/dist/poller.js';
import type { RawSignal } from '#core/input/signals.ts';
import { message, type Text } from '#core/messages/message.ts';
import type { DeviceState } from '#core/protocol/devices.ts';
import type { DescriptorWatcher } from '../descriptor-watcher.ts';
import type { DeviceDriver } from '../driver.ts';
import { listDevices } from '../folder.ts';
import { describeJoystick, type Joystick } from './discovery.ts';
import { EventReader } from './event-reader.ts';

const SCAN_MS = 1000;
const UNPLUGGED = message('device-unplugged');

/** USB and Bluetooth joysticks on Linux, named by their socket so that each keeps its player. */
export class JoystickDriver implements DeviceDriver {
  readonly devices = signal<readonly DeviceState[]>([]);
  /** The nodes that are being read, and how to stop. */
  private readonly open = new Map<string, { readonly id: string; close(): void }>();
  private scanning = Promise.resolve();
  private timer?: NodeJS.Timeout;

  /** `root` is where /dev and /sys are. */
  constructor(
    private readonly root: string,
    private readonly watcher: DescriptorWatcher,
  ) {}

  start(emit: (signal: RawSignal) => void): Promise<void> {
    if (process.platform !== 'linux') return this.scanning;
    const scan = () => {
      this.scanning = this.scanning.then(() => this.scan(emit));
      return this.scanning;
    };
    this.timer = setInterval(scan, SCAN_MS);
    return scan();
  }

  forgetMissing(): void {
    this.devices.value = this.devices.value.filter(({ connected }) => connected);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.scanning;
    for (const { close } of this.open.values()) close();
  }

  private async scan(emit: (signal: RawSignal) => void): Promise<void> {
    const nodes = (await listDevices(join(this.root, 'dev/input'))).filter((name) => /^js\d+$/.test(name));
    const fresh = nodes.filter((node) => !this.open.has(node));
    if (fresh.length === 0) return;
    // A device may be pulled out while it is being described.
    const joysticks = await Promise.all(fresh.map((node) => describeJoystick(this.root, node).catch(() => null)));
    const native = await import('@serialport/bindings-cpp/dist/poller.js');
    const taken = [...this.open.values()].map(({ id }) => id);
    const found = fresh.flatMap((node, at) => {
      const joystick = joysticks[at];
      if (!joystick) return [];
      const id = freeId(joystick.place, taken);
      taken.push(id);
      const problem = this.connect(node, id, joystick, (fd) => new native.Poller(fd), emit);
      const { name, preset } = joystick;
      return { id, name, preset, kind: 'joystick', player: 1, bounces: true, connected: !problem, problem } as const;
    });
    this.publish(found);
  }

  /** Starts reading, or says why not. */
  private connect(
    node: string,
    id: string,
    joystick: Joystick,
    pollerFor: (fd: number) => Poller,
    emit: (signal: RawSignal) => void,
  ): Text | undefined {
    const path = join(this.root, 'dev/input', node);
    let fd: number;
    try {
      fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    } catch (error) {
      const { code, message: problem } = error as NodeJS.ErrnoException;
      return code === 'EACCES' ? message('device-forbidden', { path }) : problem;
    }
    const poller = pollerFor(fd);
    const reader = new EventReader(id, joystick, emit);
    const close = () => {
      stopReading();
      poller.stop();
      closeSync(fd);
      this.open.delete(node);
      reader.releaseAll(performance.now());
      const mine = this.devices.value.filter((device) => device.id === id);
      this.publish(mine.map((device) => ({ ...device, connected: false, problem: UNPLUGGED })));
    };
    const data = (bytes: Buffer) => reader.push(bytes, performance.now());
    const stopReading = this.watcher.watch(fd, poller, { data, end: close });
    this.open.set(node, { id, close });
    return undefined;
  }

  /** In the order of their sockets, which is the order in which new devices get their players. */
  private publish(changed: readonly DeviceState[]): void {
    const byId = new Map([...this.devices.value, ...changed].map((device) => [device.id, device]));
    const devices = [...byId.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
    if (JSON.stringify(devices) !== JSON.stringify(this.devices.value)) this.devices.value = devices;
  }
}

/** The halves of a two-player board share a socket, and always come in the same order. */
function freeId(place: string, taken: readonly string[]): string {
  let half = 1;
  while (taken.includes(`joystick:${place}#${half}`)) half++;
  return `joystick:${place}#${half}`;
}
