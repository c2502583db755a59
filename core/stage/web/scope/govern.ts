import type { TimeState } from './channel.ts';
import { governClocks } from './clocks.ts';
import { watchDatabases } from './databases.ts';
import { governFrames } from './frames.ts';
import { GameTime } from './game-time.ts';
import { governMessages } from './messages.ts';
import { governTimers } from './timers.ts';
import { governWorkers } from './workers.ts';

/** Does to this global scope what a game's pages and its workers both need. */
export function governScope(state: TimeState): GameTime {
  const time = new GameTime(state);
  for (const govern of [governClocks, governTimers, governFrames, governMessages, governWorkers]) govern(time);
  watchDatabases();
  return time;
}
