import { SerialLine } from './serial-line.ts';

/** From bit 7 down, for each byte of the packet. */
const ROWS = [
  ['Up', 'Down', 'Left', 'Right', 'A', 'Pause'],
  ['*', '7', '4', '1', 'B'],
  ['0', '8', '5', '2', 'C'],
  ['#', '9', '6', '3', 'Option'],
];
const SWITCHES = ['Coin1', 'Coin2', 'Start1', 'Start2', 'Service', 'Test'];
const NEWLINE = 0x0a;
const STREAM_MS = 10;
/** A stream of 1,000 packets a second would hold this many in a coin's pulse, and between two of them. */
const PACKETS_PER_PULSE = 25;

export const JAGUAR_BUTTONS = ROWS.flat();
export const ADAPTER_SWITCHES = SWITCHES;

export function jaguarPacket(...held: string[]) {
  const byte = (row) => row.reduce((bits, name, at) => (held.includes(name) ? bits : bits | (0x80 >> at)), 0);
  return Buffer.from([...ROWS.map(byte), NEWLINE]);
}

export function switchPacket(...held: string[]) {
  const bits = SWITCHES.reduce((sum, name, at) => (held.includes(name) ? sum | (1 << at) : sum), 0);
  return Buffer.from([0x53, 0x80 | bits, 0xff ^ bits, NEWLINE]);
}

/**
 * A Jaguar pad on the Upright adapter, streaming into a pseudo-terminal. Start the cabinet with `--serial ${pad.option}`
 * and wait until its status shows the device connected. Names go in any case: up, a, pause, 7, #, coin1, start2, test.
 */
export class JaguarPad extends SerialLine {
  readonly option = `jaguar:${this.path}`;
  private readonly held = new Set<string>();
  private stream;

  static async plugIn() {
    const pad = await new JaguarPad().plugIn();
    pad.resume();
    return pad;
  }

  press(...names: string[]) {
    for (const name of names) this.held.add(canonical(name));
    this.send();
  }

  release(...names: string[]) {
    for (const name of names) this.held.delete(canonical(name));
    this.send();
  }

  /** Presses and releases each in turn. They reach the cabinet in order, however quickly they come. */
  tap(...names: string[]) {
    for (const name of names) {
      this.press(name);
      if (canonical(name).startsWith('Coin')) this.dwell();
      this.release(name);
      this.dwell();
    }
  }

  /** Stops sending, with the port still there. */
  fallSilent() {
    clearInterval(this.stream);
  }

  resume() {
    this.fallSilent();
    this.stream = setInterval(() => this.send(), STREAM_MS).unref();
  }

  override async close() {
    this.fallSilent();
    await super.close();
  }

  private dwell() {
    this.write(Buffer.concat(Array(PACKETS_PER_PULSE).fill(this.packets())));
  }

  private packets() {
    return Buffer.concat([jaguarPacket(...this.held), switchPacket(...this.held)]);
  }

  private send() {
    this.write(this.packets());
  }
}

function canonical(name: string) {
  const known = [...JAGUAR_BUTTONS, ...SWITCHES].find((button) => button.toLowerCase() === name.toLowerCase());
  if (!known) throw new Error(`A Jaguar pad has no ${name}.`);
  return known;
}
