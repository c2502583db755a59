import type { GameTime } from './game-time.ts';

/** The browser's own, which run on through a pause. */
export const real = { setTimeout: setTimeout.bind(globalThis), clearTimeout: clearTimeout.bind(globalThis) };
const realInterval = setInterval.bind(globalThis);

interface Timer {
  due: number;
  readonly interval: number | null;
  readonly work: () => void;
  handle?: number;
}

/** Each timer is still the browser's own. A pause clears it, and its end sets it again for the time that was left. */
export function governTimers(time: GameTime): void {
  const timers = new Map<number, Timer>();
  let lastId = 0;

  const ring = (id: number, timer: Timer) => {
    if (timer.interval === null) timers.delete(id);
    else timer.due = time.now() + timer.interval;
    timer.work();
  };
  const repeat = (id: number, timer: Timer) => realInterval(() => ring(id, timer), timer.interval ?? 0);
  const resume = (id: number, timer: Timer) =>
    real.setTimeout(
      () => {
        if (timer.interval !== null) timer.handle = repeat(id, timer);
        ring(id, timer);
      },
      Math.ceil(timer.due - time.now()),
    );
  const setter =
    (repeats: boolean) =>
    (handler: TimerHandler, written = 0, ...values: unknown[]) => {
      const delay = Math.max(0, written | 0);
      const run = typeof handler === 'function' ? handler : new Function(handler);
      const timer: Timer = {
        due: time.now() + delay,
        interval: repeats ? delay : null,
        work: () => run.apply(globalThis, values),
      };
      const id = ++lastId;
      timers.set(id, timer);
      if (!time.paused) timer.handle = repeats ? repeat(id, timer) : real.setTimeout(() => ring(id, timer), delay);
      return id;
    };
  const clear = (id?: number) => {
    real.clearTimeout(timers.get(Number(id))?.handle);
    timers.delete(Number(id));
  };

  time.onPause((paused) => {
    for (const [id, timer] of timers) {
      if (paused) real.clearTimeout(timer.handle);
      else timer.handle = resume(id, timer);
    }
  });
  Object.assign(globalThis, {
    setTimeout: setter(false),
    setInterval: setter(true),
    clearTimeout: clear,
    clearInterval: clear,
  });
}
