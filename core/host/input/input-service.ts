import { type ReadonlySignal, signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { ControlEvent, Player, PlayerControl, PointerAction, PointerSetup } from '../../input/controls.ts';
import { Mapper } from '../../input/mapper.ts';
import { onTimer } from '../../input/schedule.ts';
import type { Edge } from '../../input/signals.ts';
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
    edges.onEdge((edge) => this.accept(edge));
  }

  get wiring(): DeviceRoster['wiring'] {
    return this.roster.wiring;
  }

  start(screen: HTMLElement): void {
    this.edges.start();
    this.rig.start(screen);
  }

  onControl(listener: InputEvents['control']): () => void {
    return this.events.on('control', listener);
  }

  onPointer(listener: InputEvents['pointer']): () => void {
    return this.events.on('pointer', listener);
  }

  /** Presses of keys that are bound to nothing. */
  onKey(listener: InputEvents['key']): () => void {
    return this.events.on('key', listener);
  }

  onSwitch(listener: Parameters<DoorSwitches['onSwitch']>[0]): () => void {
    return this.door.onSwitch(listener);
  }

  onEdge(listener: EdgeListener): () => void {
    return this.edges.onEdge(listener);
  }

  /** Whatever is held now does nothing until it is released. */
  changeScreen(): void {
    this.mapper.mute();
    this.rig.halt();
  }

  label(control: PlayerControl | 'stick'): string | null {
    return this.labels.of(control);
  }

  shareLabels(shared: boolean): void {
    this.labels.share(shared);
  }

  setPointer(player: Player, setup: PointerSetup): void {
    this.rig.override(player, setup);
  }

  resetPointers(): void {
    this.rig.reset();
  }

  steerWithSticks(on: boolean): void {
    this.rig.setInGame(on);
  }

  private accept(edge: Edge): void {
    const heard = this.edges.isCaptured ? { ...edge, stale: true } : edge;
    const profile = this.wiring.peek().profile(edge.device);
    if (heard.down && !heard.stale && profile?.kind === 'keyboard' && !profile.targets.has(edge.signal))
      this.events.emit('key', edge.signal);
    this.mapper.accept(heard);
    this.heldNow.value = this.mapper.held;
  }
}
