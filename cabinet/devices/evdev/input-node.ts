import { closeSync, constants, openSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import type { DescriptorWatcher } from '../descriptor-watcher.ts';
import type { Ioctls } from './ioctls.ts';
import type { Signals } from './joystick-signals.ts';
import { type Listeners, NodeReader } from './node-reader.ts';

/** Long enough for the key that started the cabinet to come up. One that stays down longer is stuck. */
const RELEASE = { looks: 40, everyMs: 50 };

export interface Reading extends Listeners {
  readonly device: string;
  readonly signals: Signals;
  /** The system would pass this device's events on to the page, so it is taken from the system or not read at all. */
  readonly exclusive: boolean;
  /** It is open. What it holds down is reported next. */
  opened(): void;
  gone(): void;
}

/** Reads a node such as /dev/input/event3. Resolves to a function that closes it, and rejects if it cannot be read. */
export async function readNode(
  path: string,
  reading: Reading,
  watcher: DescriptorWatcher,
  ioctls: Ioctls,
): Promise<() => void> {
  const { Poller } = await import('@serialport/bindings-cpp/dist/poller.js');
  const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  const reader = new NodeReader(reading.device, reading.signals, fd, ioctls, reading);
  try {
    if (reading.exclusive) await grabAtRest(fd, ioctls);
    // Changing the clock also empties the queue, of whatever the page has had from the system until the grab.
    ioctls.useMonotonicClock(fd);
    reading.opened();
    reader.catchUp(performance.now(), true);
  } catch (error) {
    closeSync(fd);
    throw error;
  }
  const poller = new Poller(fd);
  const stopReading = watcher.watch(fd, poller, { data: (bytes) => reader.push(bytes), end: reading.gone });
  return () => {
    stopReading();
    poller.stop();
    closeSync(fd);
    reader.releaseAll(performance.now());
  };
}

/** The system would never hear the release of a key that is down at the grab, and would repeat it for ever. */
async function grabAtRest(fd: number, ioctls: Ioctls): Promise<void> {
  for (let looks = 0; looks < RELEASE.looks && ioctls.keysDown(fd).length > 0; looks++) await delay(RELEASE.everyMs);
  ioctls.grab(fd);
}
