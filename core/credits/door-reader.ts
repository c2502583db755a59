import type { CabinetControl } from '../input/controls.ts';
import { type Edge, switchKey } from '../input/signals.ts';
import { isCoin, isSwitch } from '../input/targets.ts';
import type { Wiring } from '../input/wiring.ts';

/** Somebody worked the switch; it was found like that; or the device has only just been heard, so it may be either. */
export const CAUSES = ['worked', 'found', 'unknown'] as const;

export interface Moment {
  /** A pulse is booked under the id of the edge that began it, so an edge that is sent twice acts once. */
  readonly id: string;
  /** Milliseconds on the reader's monotonic clock. */
  readonly time: number;
  readonly cause: (typeof CAUSES)[number];
}

/** An edge of a switch behind the coin door. It names the one before it, so it makes sense to a service that missed that. */
export interface DoorEdge extends Moment {
  /** Tells the switch from others that work the same control. */
  readonly line: string;
  readonly control: CabinetControl;
  readonly down: boolean;
  readonly previous: Moment | null;
}

/** Picks the door's edges out of those of some devices. The page and the service each have one. */
export class DoorReader {
  /** The last two edges of each switch, newest first. */
  private readonly history = new Map<string, readonly [DoorEdge, DoorEdge | undefined]>();

  constructor(private readonly wiring: () => Wiring) {}

  /** The edge that each switch which is closed now closed with. */
  get closed(): DoorEdge[] {
    return [...this.history.values()].flatMap(([last]) => (last.down ? last : []));
  }

  read(edge: Edge): DoorEdge | null {
    const line = switchKey(edge);
    const [last, earlier] = this.history.get(line) ?? [];
    // A closed switch keeps its control, so that remapping leaves nothing stuck.
    const control = last?.down ? last.control : this.wiring().targets(edge.device, edge.signal).find(isSwitch);
    if (!control || (!edge.down && !last?.down)) return null;
    const { down, time, stale, first } = edge;
    // A coin's bounce that was read too late to be removed goes on with the closing that it interrupted.
    const bounced = down && stale && last && !last.down && time - last.time < this.wiring().settings.debounce;
    const previous = last ? { id: last.id, time: last.time, cause: last.cause } : null;
    const cause = stale ? 'found' : first ? 'unknown' : 'worked';
    const next: DoorEdge =
      bounced && earlier && isCoin(control)
        ? earlier
        : { id: crypto.randomUUID(), time, cause, line, control, down, previous };
    this.history.set(line, [next, last]);
    return next;
  }
}
