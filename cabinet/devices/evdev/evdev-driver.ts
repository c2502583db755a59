import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import { createNanoEvents } from 'nanoevents';
import type { Movement, RawSignal } from '#core/input/signals.ts';
import { message, type Text } from '#core/messages/message.ts';
import type { DeviceState } from '#core/protocol/devices.ts';
import type { InputSettings } from '#schemas/generated/input-settings.ts';
import type { DescriptorWatcher } from '../descriptor-watcher.ts';
import type { DeviceDriver } from '../driver.ts';
import { listDevices } from '../folder.ts';
import { watchFolder } from './folder-watch.ts';
import { readNode } from './input-node.ts';
import { type Ioctls, loadIoctls } from './ioctls.ts';
import { type NodeFacts, readFacts } from './node-facts.ts';
import { planNode } from './node-plan.ts';
import { isPanelHardware, mayTake, type Role, roleOf, type Surroundings } from './roles.ts';

export interface EvdevOptions {
  /** Where dev and sys are. */
  readonly root: string;
  readonly surroundings: Surroundings;
  /** Where `ioctl` is, if not in the process itself. */
  readonly library?: string;
}

interface OpenNode {
  readonly id: string;
  close(): void;
}

/** Joysticks, keyboards, trackballs and spinners on Linux, named by their sockets so that each keeps its player. */
export class EvdevDriver implements DeviceDriver {
  readonly devices = signal<readonly DeviceState[]>([]);
  readonly events = createNanoEvents<{ movement(movement: Movement): void }>();
  private readonly takeOver = computed(() => this.settings.value.takeOver);
  private readonly facts = new Map<string, NodeFacts>();
  private readonly open = new Map<string, OpenNode>();
  private ioctls?: Promise<Ioctls>;
  private scanning = Promise.resolve();
  private rescan?: (changed: readonly string[]) => void;
  private subscriptions: (() => void)[] = [];

  constructor(
    private readonly options: EvdevOptions,
    private readonly settings: ReadonlySignal<InputSettings>,
    private readonly watcher: DescriptorWatcher,
  ) {}

  start(emit: (signal: RawSignal) => void): Promise<void> {
    if (process.platform !== 'linux') return this.scanning;
    const scan = (changed: readonly string[]) => {
      this.scanning = this.scanning.then(() => this.scan(changed, emit));
    };
    this.rescan = scan;
    this.subscriptions = [watchFolder(this.folder, scan), this.takeOver.subscribe(() => scan([]))];
    return this.scanning;
  }

  forgetMissing(): void {
    this.devices.value = this.devices.value.filter(({ connected }) => connected);
    // One that is there but cannot be read is listed again.
    this.rescan?.([]);
  }

  async stop(): Promise<void> {
    for (const unsubscribe of this.subscriptions) unsubscribe();
    await this.scanning;
    for (const { close } of [...this.open.values()]) close();
  }

  private get folder(): string {
    return join(this.options.root, 'dev/input');
  }

  private isOpen(device: string): boolean {
    return [...this.open.values()].some(({ id }) => id === device);
  }

  private async scan(changed: readonly string[], emit: (signal: RawSignal) => void): Promise<void> {
    const nodes = (await listDevices(this.folder)).filter((name) => /^event\d+$/.test(name));
    for (const node of this.facts.keys()) if (changed.includes(node) || !nodes.includes(node)) this.facts.delete(node);
    const unknown = nodes.filter((node) => !this.facts.has(node));
    // A device may be pulled out while it is being described.
    const learn = async (node: string) => this.facts.set(node, await readFacts(this.options.root, node));
    await Promise.allSettled(unknown.map(learn));

    const wanted = nodes.flatMap((node) => {
      const facts = this.facts.get(node);
      const role = facts && roleOf(facts);
      const isWanted = role === 'joystick' || (role && mayTake(facts, this.takeOver.peek(), this.options.surroundings));
      return role && isWanted ? { node, facts, role } : [];
    });
    for (const [node, { id, close }] of [...this.open]) {
      if (!this.facts.has(node) || wanted.some((other) => other.node === node)) continue;
      close();
      this.publish(id, undefined);
    }
    // In the order of their sockets, which is the order in which new joysticks get their players.
    wanted.sort(
      (one, other) => Number(one.facts.socket > other.facts.socket) - Number(one.facts.socket < other.facts.socket),
    );
    for (const { node, facts, role } of wanted) if (!this.open.has(node)) await this.connect(node, facts, role, emit);
  }

  private async connect(node: string, facts: NodeFacts, role: Role, emit: (signal: RawSignal) => void): Promise<void> {
    const taken = [...this.open.values()].map(({ id }) => id);
    const { id, signals, device, doubtful } = await planNode(facts, role, [...this.facts.values()], taken);
    const [path, exclusive] = [join(this.folder, node), role !== 'joystick'];
    const isListed = () => this.devices.peek().some((other) => other.id === id && other.connected);
    const list = () => device && !isListed() && this.publish(id, { ...device, connected: true });
    const lose = (problem: Text | undefined) =>
      this.publish(id, device && problem ? { ...device, connected: false, problem } : undefined);
    const reading = {
      device: id,
      signals,
      exclusive,
      opened: () => doubtful || list(),
      signal: (raw: RawSignal) => {
        if (doubtful && !raw.axis && !raw.stale) list();
        if (!doubtful || isListed()) emit(raw);
      },
      movement: exclusive ? (movement: Movement) => this.events.emit('movement', movement) : undefined,
      gone: () => {
        this.open.get(node)?.close();
        // A keyboard that was only plugged in for a repair is not missed.
        if (!this.isOpen(id))
          lose(isListed() && (!exclusive || isPanelHardware(facts)) ? message('device-unplugged') : undefined);
      },
    };
    try {
      this.ioctls ??= loadIoctls(this.options.library);
      const stop = await readNode(path, reading, this.watcher, await this.ioctls);
      this.open.set(node, { id, close: () => this.open.delete(node) && stop() });
    } catch (error) {
      // The page goes on reading a keyboard or trackball that the service cannot have.
      if (!this.isOpen(id)) lose(exclusive || doubtful ? undefined : explain(path, error as NodeJS.ErrnoException));
    }
  }

  private publish(id: string, state: DeviceState | undefined): void {
    const others = this.devices.peek().filter((device) => device.id !== id);
    const devices = [...others, state ?? []].flat().sort((one, other) => (one.id < other.id ? -1 : 1));
    if (!isDeepStrictEqual(devices, this.devices.peek())) this.devices.value = devices;
  }
}

const explain = (path: string, { code, message: problem }: NodeJS.ErrnoException) =>
  code === 'EACCES' ? message('device-forbidden', { path }) : message('device-unreadable', { path, problem });
