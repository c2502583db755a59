import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import type { Screen } from '../kernel/screen.ts';
import type { DisplayProcess } from './display-process.ts';

const BEAT_MS = 1000;
const BEFORE_FIRST_BEAT_MS = 200;
/** For a first start from a slow memory card. */
const TO_CONNECT_MS = 45_000;
const TO_DRAW_MS = 10_000;
const MOST_OVERLOAD = 4;

/** How many times slower than usual everything is. A page that waits for its turn is not hung. */
const overload = (): number => Math.min(MOST_OVERLOAD, Math.max(1, (loadavg()[0] ?? 0) / availableParallelism()));

export interface Outcome {
  /** How many beats it answered. */
  readonly beats: number;
  readonly connected: boolean;
  readonly end: 'closed' | 'crashed' | 'fell silent';
}

/**
 * Asks the display and its page for a sign of life every second, until it ends or stays silent for `patience` seconds.
 * Beats are counted and no clock is read, so neither a jump of the clock nor a busy service passes for a hang.
 */
export async function followHeartbeat(
  display: DisplayProcess,
  screen: Screen,
  patience: () => number,
): Promise<Outcome> {
  let [beats, silentMs, connected] = [0, 0, screen.page !== null];
  const unlisten = screen.events.on('taken', () => {
    [connected, silentMs] = [true, 0];
  });
  const ended = new AbortController();
  void display.ended.then(() => ended.abort());

  const allowedMs = () => {
    if (!connected) return TO_CONNECT_MS;
    if (!screen.page) return patience() * 1000;
    return beats === 0 ? TO_DRAW_MS : Math.round(patience() * overload()) * 1000;
  };
  while (!ended.signal.aborted && silentMs < allowedMs()) {
    const pause = beats > 0 ? BEAT_MS : BEFORE_FIRST_BEAT_MS;
    silentMs += pause;
    if (screen.page) {
      Promise.all([screen.page.status(), display.ping()]).then(
        ([status]) => {
          if (status) [beats, silentMs] = [beats + 1, 0];
        },
        () => {},
      );
    }
    await delay(pause, null, ended).catch(() => {});
  }
  unlisten();
  if (!ended.signal.aborted) return { beats, connected, end: 'fell silent' };
  return { beats, connected, end: (await display.ended) ? 'closed' : 'crashed' };
}
