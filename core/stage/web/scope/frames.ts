import type { GameTime } from './game-time.ts';

type Callback<Value> = (value: Value) => void;

/** Makes a request and its cancellation whose callback waits out a pause. */
function held<Value>(
  time: GameTime,
  request: (callback: Callback<Value>, options?: IdleRequestOptions) => number,
  inGameTime: (value: Value) => Value,
) {
  const wanted = new Set<number>();
  const ask = (callback: Callback<Value>, options?: IdleRequestOptions) => {
    if (typeof callback !== 'function') throw new TypeError('The callback is not a function.');
    const answer = (value: Value) => {
      if (time.paused) time.whenRunning(() => request(answer, options));
      else if (wanted.delete(id)) callback(inGameTime(value));
    };
    const id = request(answer, options);
    wanted.add(id);
    return id;
  };
  return [ask, (id: number) => void wanted.delete(Number(id))] as const;
}

export function governFrames(time: GameTime): void {
  const [request, cancel] = held<number>(time, requestAnimationFrame.bind(globalThis), (at) => at - time.lag);
  Object.assign(globalThis, { requestAnimationFrame: request, cancelAnimationFrame: cancel });
  // A worker has neither these names nor idle time.
  if (!('requestIdleCallback' in globalThis)) return;
  Object.assign(globalThis, { webkitRequestAnimationFrame: request, webkitCancelAnimationFrame: cancel });
  const [requestIdle, cancelIdle] = held<IdleDeadline>(time, requestIdleCallback.bind(globalThis), (left) => left);
  Object.assign(globalThis, { requestIdleCallback: requestIdle, cancelIdleCallback: cancelIdle });
}
