import type { GameTime } from './game-time.ts';
import { watched } from './patch.ts';

/** Keeps the messages that come in a pause until its end. It must be the target's first listener. */
export function holdMessages(time: GameTime, target: EventTarget): void {
  const hold = (event: Event) => {
    if (!time.paused) return;
    event.stopImmediatePropagation();
    const { data, origin, source, ports } = event as MessageEvent;
    time.whenRunning(() =>
      target.dispatchEvent(new MessageEvent('message', { data, origin, source, ports: [...ports] })),
    );
  };
  target.addEventListener('message', hold, true);
}

/** Some engines run their loop on messages to themselves, which come sooner than timers. */
export function governMessages(time: GameTime): void {
  holdMessages(time, globalThis);
  globalThis.MessageChannel = watched(MessageChannel, ({ port1, port2 }) => {
    for (const port of [port1, port2]) holdMessages(time, port);
  });
}
