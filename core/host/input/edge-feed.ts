import { signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { Conditioner } from '../../input/conditioner.ts';
import { onTimer } from '../../input/schedule.ts';
import { type Edge, isAxisHalf, switchKey } from '../../input/signals.ts';
import type { ServiceLink } from '../link/service-link.ts';
import type { DeviceRoster } from './device-roster.ts';
import type { InputSource } from './source.ts';

export type EdgeListener = (edge: Edge, reader: 'page' | 'service') => void;

/** The edges of every switch on every device, bound or not, whether the page or the service reads it. */
export class EdgeFeed {
  readonly closed = signal<readonly Edge[]>([]);
  /** The last edge of each half of an axis that has ever moved, by its `switchKey`. */
  readonly movedAxes = new Map<string, Edge>();
  private readonly events = createNanoEvents<{ edge: EdgeListener }>();
  private captor?: (edge: Edge) => void;

  constructor(
    private readonly link: ServiceLink,
    private readonly roster: DeviceRoster,
    private readonly sources: readonly InputSource[],
  ) {}

  get isCaptured(): boolean {
    return this.captor !== undefined;
  }

  start(): void {
    const conditioner = new Conditioner(
      () => this.roster.wiring.peek(),
      onTimer,
      (edge) => this.accept(edge, 'page'),
    );
    for (const source of this.sources) source.start((raw) => conditioner.accept(raw));
    this.link.on('edge', (edge) => this.accept(edge, 'service'));
    this.link.state.subscribe((state) => (state === 'connected' ? this.catchUp() : this.releaseServiceDevices()));
  }

  onEdge(listener: EdgeListener): () => void {
    return this.events.on('edge', listener);
  }

  /** Gives every edge to the captor, after the listeners, until the returned function is called. */
  capture(captor: (edge: Edge) => void): () => void {
    this.captor = captor;
    return () => {
      if (this.captor === captor) this.captor = undefined;
    };
  }

  private async catchUp(): Promise<void> {
    for (const edge of await this.link.call.closedSwitches()) {
      const isKnown = this.closed.value.some((other) => switchKey(other) === switchKey(edge));
      if (!isKnown) this.accept({ ...edge, stale: true }, 'service');
    }
  }

  private releaseServiceDevices(): void {
    const theirs = this.closed.value.filter((edge) => !this.roster.ofPage.value.some(({ id }) => id === edge.device));
    for (const edge of theirs) this.accept({ ...edge, down: false }, 'service');
  }

  private accept(edge: Edge, reader: 'page' | 'service'): void {
    // The press that opens a capturing page is not that page's first edge.
    const { captor } = this;
    const others = this.closed.value.filter((other) => switchKey(other) !== switchKey(edge));
    this.closed.value = edge.down ? [...others, edge] : others;
    if (isAxisHalf(edge.signal) && !edge.stale) this.movedAxes.set(switchKey(edge), edge);
    this.events.emit('edge', edge, reader);
    captor?.(edge);
  }
}
