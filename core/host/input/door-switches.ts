import { createNanoEvents } from 'nanoevents';
import type { SwitchEvent } from '../../input/controls.ts';
import { Mapper } from '../../input/mapper.ts';
import { never } from '../../input/schedule.ts';
import type { DeviceRoster } from './device-roster.ts';
import type { EdgeFeed } from './edge-feed.ts';

type Listener = (event: SwitchEvent & { counted: boolean }) => void;

/** The switches behind the coin door. While the edges are captured, only coins do their usual work. */
export class DoorSwitches {
  private readonly events = createNanoEvents<{ switch: Listener }>();

  constructor(
    private readonly roster: DeviceRoster,
    private readonly edges: EdgeFeed,
  ) {
    // Each side is mapped apart, so that a coin is never booked by both or by neither.
    const mappers = { page: this.mapper(false), service: this.mapper(true) };
    edges.onEdge((edge, reader) => mappers[reader].accept(edge));
  }

  /** `counted` is true when the service has read the switch itself, and so has booked any coin. */
  onSwitch(listener: Listener): () => void {
    return this.events.on('switch', listener);
  }

  private mapper(counted: boolean): Mapper {
    const mapper = new Mapper(() => this.roster.wiring.peek(), never);
    mapper.events.on('switch', (event) => {
      const isCaptured = this.edges.isCaptured && event.down && !event.control.startsWith('coin');
      if (!isCaptured) this.events.emit('switch', { ...event, counted });
    });
    return mapper;
  }
}
