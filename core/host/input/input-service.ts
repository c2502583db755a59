import { type ReadonlySignal, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { ControlEvent, PointerAction } from '../../input/controls.ts';
import { Mapper } from '../../input/mapper.ts';
import { onTimer } from '../../input/schedule.ts';
import { type Edge, isAxisHalf } from '../../input/signals.ts';
import { isExtra } from '../../input/targets.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { ButtonLabels } from './button-labels.ts';
import type { DeviceRoster } from './device-roster.ts';
import type { DoorSwitches } from './door-switches.ts';
import type { EdgeFeed, EdgeListener } from './edge-feed.ts';
import { PointerRig } from './pointer-rig.ts';

interface InputEvents {
  control(event: ControlEvent): void;
  pointer(action: PointerAction): void;
  key(code: string): void;
  spare(): void;
}

/** What the players do, as controls and pointers. */
export class InputService {
  readonly labels: ButtonLabels;
  readonly rig: PointerRig;
  private readonly heldNow = signal<readonly string[]>([]);
  readonly held: ReadonlySignal<readonly string[]> = this.heldNow;
  private readonly events = createNanoEvents<InputEvents>();
  private readonly mapper = new Mapper(() => this.wiring.peek(), onTimer);

  constructor(
    link: ServiceLink,
    readonly roster: DeviceRoster,
    readonly edges: EdgeFeed,
    private readonly door: DoorSwitches,
  ) {
    this.labels = new ButtonLabels(roster, edges);
    this.rig = new PointerRig(link, (action) => this.events.emit('pointer', action));
    this.mapper.events.on('control', (event) => {
      if (!this.rig.steer(event)) this.events.emit('control', event);
    });
    // The service's times are on its own clock.
    edges.onEdge((edge, reader) => this.accept(reader === 'page' ? edge : { ...edge, time: performance.now() }));
  }

  get wiring(): DeviceRoster['wiring'] {
    return this.roster.wiring;
  }

  start(screen: HTMLElement): void {
    this.edges.start();
    this.labels.start();
    this.rig.start(screen);
  }

  onControl(listener: InputEvents['control']): () => void {
    return this.events.on('control', listener);
  }

  onPointer(listener: InputEvents['pointer']): () => void {
    return this.events.on('pointer', listener);
  }

  /** Presses of keys that are bound to nothing, or only to a button from D to H. */
  onKey(listener: InputEvents['key']): () => void {
    return this.events.on('key', listener);
  }

  onSwitch(listener: Parameters<DoorSwitches['onSwitch']>[0]): () => void {
    return this.door.onSwitch(listener);
  }

  /** Presses of keys and buttons that are bound to nothing. */
  onSpare(listener: InputEvents['spare']): () => void {
    return this.events.on('spare', listener);
  }

  onEdge(listener: EdgeListener): () => void {
    return this.edges.onEdge(listener);
  }

  /** Whatever is held now does nothing until it is released. */
  changeScreen(): void {
    this.mapper.mute();
    this.rig.halt();
  }

  private accept(edge: Edge): void {
    const heard = this.edges.isCaptured ? { ...edge, stale: true } : edge;
    this.mapper.accept(heard);
    this.heldNow.value = this.mapper.held;
    if (!heard.down || heard.stale || isAxisHalf(edge.signal)) return;
    const wiring = this.wiring.peek();
    const targets = wiring.targets(edge.device, edge.signal);
    if (targets.length === 0) this.events.emit('spare');
    if (wiring.profile(edge.device)?.kind === 'keyboard' && targets.every(isExtra))
      this.events.emit('key', edge.signal);
  }
}
