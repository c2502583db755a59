/** When game time stopped, on the wall clock, and how much of it all earlier pauses took. */
export interface TimeState {
  readonly pausedAt: number | null;
  readonly lost: number;
}

/** What a stage, its pages and their workers tell each other. */
export type Broadcast =
  | { type: 'time'; state: TimeState }
  | { type: 'worker started' }
  | { type: 'database written' }
  /** The databases that have passed the limit. */
  | { type: 'full'; names: readonly string[] };

/** Two, since a channel does not hear itself. */
const [outward, inward] = [new BroadcastChannel('upright'), new BroadcastChannel('upright')];

export const broadcast = (message: Broadcast): void => outward.postMessage(message);

export function onBroadcast(listener: (message: Broadcast) => void): void {
  inward.addEventListener('message', ({ data }) => listener(data));
}
