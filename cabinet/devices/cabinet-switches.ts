import { type DoorEdge, DoorReader } from '#core/credits/door-reader.ts';
import { isCoin } from '#core/input/targets.ts';
import type { Devices } from './devices.ts';

/** The coin-door switches on the service's own devices, which work whether or not there is a display. */
export class CabinetSwitches {
  private readonly reader: DoorReader;
  private listener: ((edge: DoorEdge) => void) | null = null;
  private readonly unheard: DoorEdge[] = [];

  constructor(devices: Devices) {
    this.reader = new DoorReader(() => devices.wiring.peek());
    devices.events.on('edge', (edge) => {
      const ofDoor = this.reader.read(edge);
      // The page hears the edge first, or the Test press that opens the menu would also choose in it.
      if (ofDoor) queueMicrotask(() => (this.listener ? this.listener(ofDoor) : this.unheard.push(ofDoor)));
    });
  }

  /**
   * There is one listener at a time. It first hears what came while there was none, as during a restart, and of the
   * coin switches that are still closed.
   */
  onEdge(listener: (edge: DoorEdge) => void): () => void {
    this.listener = listener;
    const stillClosed = this.reader.closed.filter(({ control }) => isCoin(control));
    for (const edge of [...this.unheard.splice(0), ...stillClosed]) listener(edge);
    return () => {
      this.listener = null;
    };
  }
}
