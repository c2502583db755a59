import { connect } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { jaguarPacket, switchPacket } from '#tests/support/serial-pad.ts';
import type { Emulator } from './emulator.ts';
import { UsbHid } from './usb-hid.ts';

const HELD_MS = 80;
/** Longer than a doubled press, and time for an emulated PC to draw. */
const BETWEEN_MS = 700;
const STREAM_MS = 25;

/** Controls that are worked from outside the emulated PC. */
export abstract class Panel {
  constructor(protected readonly emulator: Emulator) {}

  abstract set(control: string, isDown: boolean): unknown;

  async press(...controls: string[]) {
    for (const control of controls) {
      await this.set(control, true);
      await delay(HELD_MS);
      await this.set(control, false);
      await delay(BETWEEN_MS);
    }
  }
}

/** By QEMU's names. Any other word is taken as such a name itself. */
const KEYS = { a: 'ctrl', b: 'alt', c: 'spc', start: '1', option: 'esc', coin: '5', service: '9', test: 'f2' };

export class Keyboard extends Panel {
  set(control, down) {
    const key = { type: 'qcode', data: KEYS[control] ?? control };
    return this.emulator.monitor.send('input-send-event', { events: [{ type: 'key', data: { down, key } }] });
  }

  async chord(...keys: string[]) {
    for (const key of keys) await this.set(key, true);
    await delay(HELD_MS);
    for (const key of keys) await this.set(key, false);
    await delay(HELD_MS);
  }
}

/** A USB device whose other end is a socket. */
abstract class PluggedPanel extends Panel {
  protected readonly held = new Set<string>();
  private id = '';

  protected abstract readonly driver: string;
  protected abstract connect(path: string): unknown;
  protected abstract disconnect(): void;
  protected abstract send(): void;

  set(control, isDown) {
    if (isDown) this.held.add(control);
    else this.held.delete(control);
    this.send();
  }

  async plugIn(port: number) {
    const { monitor } = this.emulator;
    const path = this.emulator.path(`usb-${port}`);
    this.id = `usb-${port}`;
    const addr = { type: 'unix', data: { path } };
    await monitor.send('chardev-add', {
      id: this.id,
      backend: { type: 'socket', data: { addr, server: true, wait: false } },
    });
    await monitor.send('device_add', { driver: this.driver, id: this.id, chardev: this.id, port: String(port) });
    await this.connect(path);
  }

  async unplug() {
    const { monitor } = this.emulator;
    if (!this.id) return;
    await monitor.send('device_del', { id: this.id });
    this.disconnect();
    await this.emulator.letGo('chardev-remove', this.id);
    this.held.clear();
    this.id = '';
  }
}

abstract class HidPanel extends PluggedPanel {
  protected readonly driver = 'usb-redir';
  protected abstract readonly device: UsbHid;

  protected connect(path) {
    return this.device.connect(path);
  }

  protected disconnect() {
    this.device.disconnect();
  }
}

const bytes = (hex: string) => [...Buffer.from(hex.replace(/\s/g, ''), 'hex')];
/** Report descriptors. X and Y of a byte each, and 16 buttons. */
const STICK = bytes('0501 0904 a101 1500 26ff00 7508 9502 0930 0931 8102 0509 1901 2910 2501 7501 9510 8102 c0');
/** Eight modifiers, a spare byte and six keys. */
const LETTERS = bytes(
  '0501 0906 a101 0507 19e0 29e7 1500 2501 7501 9508 8102 7508 9501 8101 1900 2965 2565 9506 8100 c0',
);
/** Every system control, as many keyboards declare. Linux makes axes of the last few. */
const SYSTEM_CONTROLS = bytes('0501 0980 a101 1900 29b7 1500 26b700 7508 9501 8100 c0');
const BUTTONS = { a: 0, b: 1, c: 2, option: 8, start: 9 };

/** A plain USB encoder. */
export class Joystick extends HidPanel {
  protected readonly device = new UsbHid({ name: 'Panel encoder', vendor: 0x1209, product: 2, interfaces: [STICK] });

  protected send() {
    const axis = (less, more) => (this.held.has(less) ? 0 : this.held.has(more) ? 255 : 128);
    const buttons = [...this.held].reduce((bits, name) => (name in BUTTONS ? bits | (1 << BUTTONS[name]) : bits), 0);
    this.device.report([axis('left', 'right'), axis('up', 'down'), buttons & 0xff, buttons >> 8]);
  }
}

/** A keyboard with two more interfaces, each of which looks like a joystick to Linux. Its one key is the coin's. */
export class GamingKeyboard extends HidPanel {
  protected readonly device = new UsbHid({
    name: 'Gaming board',
    vendor: 0x1209,
    product: 1,
    interfaces: [LETTERS, SYSTEM_CONTROLS, STICK],
  });

  protected send() {
    const DIGIT_5 = 0x22;
    this.device.report([0, 0, this.held.has('coin') ? DIGIT_5 : 0, 0, 0, 0, 0, 0]);
  }
}

/** A Jaguar pad on the Upright adapter, behind an FTDI chip. */
export class JaguarPad extends PluggedPanel {
  static readonly PORT = '/dev/ttyUSB0';
  protected readonly driver = 'usb-serial';
  private socket;
  private stream;

  protected connect(path) {
    this.socket = connect(path).on('error', () => {});
    this.stream = setInterval(() => this.send(), STREAM_MS);
  }

  protected disconnect() {
    clearInterval(this.stream);
    this.socket.destroy();
  }

  protected send() {
    const names = [...this.held].map(
      (name) => name[0].toUpperCase() + name.slice(1) + (/coin|start/.test(name) ? 1 : ''),
    );
    this.socket.write(Buffer.concat([jaguarPacket(...names), switchPacket(...names)]));
  }
}
