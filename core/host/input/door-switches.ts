import { createNanoEvents } from 'nanoevents';
import type { SwitchEvent } from '../../input/controls.ts';
import { Mapper } from '../../input/mapper.ts';
import { never } from '../../input/schedule.ts';
import type { DeviceRoster } from './device-roster.ts';
import type { EdgeFeed } from './edge-feed.ts';

type Listener = (event: SwitchEvent) => void;

/** The door's switches as controls of the operator menu. What else they mean is for the service to say. */
export class DoorSwitches {
  private readonly events = createNanoEvents<{ switch: Listener }>();

  constructor(roster: DeviceRoster, edges: EdgeFeed) {
    const mapper = new Mapper(() => roster.wiring.peek(), never);
    mapper.events.on('switch', (event) => {
      if (!edges.isCaptured || !event.down) this.events.emit('switch', event);
    });
    edges.onEdge((edge) => mapper.accept(edge));
  }

  onSwitch(listener: Listener): () => void {
    return this.events.on('switch', listener);
  }
}
