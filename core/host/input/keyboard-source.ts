import { signal } from '@preact/signals';
import { PAGE_KEYBOARD, type RawSignal } from '../../input/signals.ts';
import { message } from '../../messages/message.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import type { InputSource } from './source.ts';

export const KEYBOARD: DeviceState = {
  id: PAGE_KEYBOARD,
  name: message('input-keyboard'),
  kind: 'keyboard',
  preset: 'mame',
  player: 1,
  connected: true,
};

/** Keyboards and keyboard encoders, which a browser cannot tell apart. Keys go by `code`, which NumLock leaves alone. */
export class KeyboardSource implements InputSource {
  readonly devices = signal([KEYBOARD]);
  private readonly down = new Set<string>();

  start(emit: (signal: RawSignal) => void): void {
    const report = (code: string, down: boolean, time: number, stale = false) => {
      if (down) this.down.add(code);
      else this.down.delete(code);
      emit({ device: KEYBOARD.id, signal: code, value: Number(down), time, stale });
    };
    const onKey = (event: KeyboardEvent) => {
      // Two players' buttons add up to Ctrl+W or Alt+Left sooner or later, so the browser gets no key at all.
      event.preventDefault();
      if (event.code) report(event.code, event.type === 'keydown', event.timeStamp, event.repeat);
    };
    window.addEventListener('keydown', onKey, true);
    window.addEventListener('keyup', onKey, true);
    window.addEventListener('blur', ({ timeStamp }) => {
      for (const code of this.down) report(code, false, timeStamp);
    });
  }
}
