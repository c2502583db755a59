import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { measureSlowness } from '#core/slowness.ts';
import type { Page } from '../kernel/client.ts';
import type { Screen } from '../kernel/screen.ts';
import type { DisplayProcess } from './display-process.ts';

const BEAT_MS = 1000;
const BEFORE_FIRST_BEAT_MS = 200;
/** For a first start from a slow memory card. */
const TO_CONNECT_MS = 45_000;
const TO_DRAW_MS = 10_000;
const MOST_OVERLOAD = 4;
/** A processor slows down when it is hot, so the page is asked for its speed again after so many beats. */
const BEATS_PER_MEASURE = 60;

/** How many times more work there is than processors. A page that waits for its turn is not hung. */
const overload = (): number => Math.min(MOST_OVERLOAD, Math.max(1, (loadavg()[0] ?? 0) / availableParallelism()));

export interface Outcome {
  readonly connected: boolean;
  readonly end: 'closed' | 'crashed' | 'fell silent';
}

/**
 * Asks the display and its page for a sign of life every second, until it ends or stays silent for `patience` seconds,
 * which a slow or busy machine stretches.
 * Beats are counted and no clock is read, so neither a jump of the clock nor a busy service passes for a hang.
 */
export async function followHeartbeat(
  display: DisplayProcess,
  screen: Screen,
  patience: () => number,
  onBeat: (beats: number) => void,
): Promise<Outcome> {
  let [beats, silentMs, connected] = [0, 0, screen.page !== null];
  const unlisten = screen.events.on('taken', () => {
    [connected, silentMs] = [true, 0];
  });
  const ended = new AbortController();
  void display.ended.then(() => ended.abort());

  // The service shares the page's processor, and stands in for it until the page has answered.
  let slowness: number | undefined;
  const allowedMs = () => {
    if (!connected) return TO_CONNECT_MS;
    return screen.page && beats === 0 ? TO_DRAW_MS : patience() * 1000;
  };
  const isSilent = () => {
    if (silentMs < allowedMs()) return false;
    slowness ??= measureSlowness();
    const stretch = Math.max(slowness, screen.page ? overload() : 1);
    return silentMs >= Math.round((allowedMs() * stretch) / 1000) * 1000;
  };
  const beat = async (page: Page) => {
    const [status] = await Promise.all([page.status(), display.ping()]);
    if (!status) return;
    if (beats % BEATS_PER_MEASURE === 0) slowness = await page.slowness();
    silentMs = 0;
    onBeat(++beats);
  };
  while (!ended.signal.aborted && !isSilent()) {
    const pause = beats > 0 ? BEAT_MS : BEFORE_FIRST_BEAT_MS;
    silentMs += pause;
    // A page that has gone is noticed by its silence.
    if (screen.page) beat(screen.page).catch(() => {});
    await delay(pause, null, ended).catch(() => {});
  }
  unlisten();
  if (!ended.signal.aborted) return { connected, end: 'fell silent' };
  return { connected, end: (await display.ended) ? 'closed' : 'crashed' };
}
