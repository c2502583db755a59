import { computed, signal } from '@preact/signals';
import { joystickPreset } from '../../input/joystick-preset.ts';
import type { RawSignal } from '../../input/signals.ts';
import { Wiring } from '../../input/wiring.ts';
import { text } from '../../messages/text.ts';
import type { DeviceState } from '../../protocol/devices.ts';
import type { ServiceLink } from '../link/service-link.ts';
import { GamepadReader } from './gamepad-reader.ts';
import type { InputSource } from './source.ts';

/** Browsers sample pads every 4 ms. Once a frame would miss short coin pulses. */
const POLL_MS = 4;

/** Pads through the Gamepad API, on systems where the service cannot read them itself. */
export class GamepadSource implements InputSource {
  readonly devices = signal<readonly DeviceState[]>([]);
  private readonly hasUnseated = signal(false);
  readonly request = computed(() =>
    this.hasUnseated.value ? text('input-press-start', { player: this.freePlayer() }) : null,
  );
  private readonly readers = new Map<number, GamepadReader>();
  private timer?: number;

  constructor(private readonly link: ServiceLink) {}

  start(emit: (signal: RawSignal) => void): void {
    // On Linux the service reads every pad. Merely listening here would set the browser polling, at 1% of a core.
    if (navigator.platform.startsWith('Linux')) return;
    const poll = () => {
      clearTimeout(this.timer);
      const pads = navigator.getGamepads().filter((pad) => pad !== null);
      this.dropMissing(pads);
      this.seatNewcomers(pads, emit);
      for (const pad of pads) this.readers.get(pad.index)?.read(pad);
      if (pads.length > 0) this.timer = window.setTimeout(poll, POLL_MS);
    };
    window.addEventListener('gamepadconnected', poll);
  }

  private dropMissing(pads: readonly Gamepad[]): void {
    for (const [index, reader] of this.readers) {
      if (pads.some((pad) => pad.index === index && pad.id === reader.model)) continue;
      reader.releaseAll();
      this.readers.delete(index);
      this.devices.value = this.devices.value.filter(({ id }) => id !== reader.device);
    }
  }

  /** A browser does not say which socket a pad is in, so identical pads are told apart by who presses first. */
  private seatNewcomers(pads: readonly Gamepad[], emit: (signal: RawSignal) => void): void {
    const unseated = () => pads.filter((pad) => !this.readers.has(pad.index));
    for (const pad of unseated()) {
      const hasTwin = unseated().some((other) => other !== pad && other.id === pad.id);
      if (hasTwin && !pad.buttons.some(({ pressed }) => pressed)) continue;
      const device = this.describe(pad);
      this.devices.value = [...this.devices.value, device];
      this.readers.set(pad.index, new GamepadReader(device.id, pad.id, emit));
    }
    this.hasUnseated.value = unseated().length > 0;
  }

  private describe(pad: Gamepad): DeviceState {
    let copy = 1;
    const id = () => `pad:${pad.id}#${copy}`;
    while (this.devices.value.some((device) => device.id === id())) copy++;
    return {
      id: id(),
      name: pad.id.replace(/\s*\(.*\)$/, ''),
      kind: 'joystick',
      preset: joystickPreset(pad.mapping === 'standard', pad.axes.length, pad.buttons.length),
      player: this.freePlayer(),
      bounces: true,
      connected: true,
    };
  }

  private freePlayer() {
    const { settings, devices } = this.link.topics;
    return new Wiring(settings.value.input, [...devices.value, ...this.devices.value]).freePlayer();
  }
}
