import type { Movement, RawSignal } from '#core/input/signals.ts';
import { BTN, EV, REL, SYN } from './codes.ts';
import { EventRecords, type InputEvent } from './event-records.ts';
import type { AxisState, Ioctls } from './ioctls.ts';
import type { Signals } from './joystick-signals.ts';

const AUTO_REPEAT = 2;
const AT_REST = { x: 0, y: 0, wheel: 0 };
/** A spinner turns one way or the other, as a trackball does from side to side. */
const WAYS: Record<number, keyof typeof AT_REST> = {
  [REL.X]: 'x',
  [REL.DIAL]: 'x',
  [REL.Y]: 'y',
  [REL.WHEEL]: 'wheel',
};

export interface Listeners {
  signal(signal: RawSignal): void;
  /** Left out for a node whose movements the page gets from the system. */
  movement?(movement: Movement): void;
}

/** Turns the events of one open node into signals and movements. */
export class NodeReader {
  private readonly records = new EventRecords();
  private readonly down = new Set<number>();
  private readonly ranges = new Map<number, AxisState>();
  private moved = { ...AT_REST };

  constructor(
    private readonly device: string,
    private readonly signals: Signals,
    private readonly fd: number,
    private readonly ioctls: Ioctls,
    private readonly listeners: Listeners,
  ) {}

  /** Asks the kernel how everything stands. `stale` marks what is found as held, but not pressed. */
  catchUp(time: number, stale: boolean): void {
    const now = this.ioctls.keysDown(this.fd);
    for (const code of new Set([...this.down, ...now])) this.key(code, now.includes(code), time, stale);
    for (const code of this.signals.axes.keys()) {
      const state = this.ioctls.axis(this.fd, code);
      this.ranges.set(code, state);
      this.axis(code, state.value, time, stale);
    }
  }

  push(bytes: Buffer): void {
    const events = this.records.push(bytes);
    for (const event of events) this.accept(event);
    if (events.some(({ type, code }) => type === EV.SYN && code === SYN.DROPPED)) this.recover();
    if (Object.values(this.moved).some(Boolean)) this.move();
  }

  releaseAll(time: number): void {
    for (const code of [...this.down]) this.key(code, false, time);
    for (const signal of this.signals.axes.values())
      this.listeners.signal({ device: this.device, signal, value: 0, axis: true, time });
  }

  /** The kernel's buffer has overflowed. What it kept is good, but a release may be among what it lost. */
  private recover(): void {
    try {
      this.catchUp(performance.now(), false);
    } catch {
      this.releaseAll(performance.now());
    }
  }

  private accept({ type, code, value, time }: InputEvent): void {
    const way = WAYS[code];
    if (type === EV.KEY && value !== AUTO_REPEAT) this.key(code, value !== 0, time);
    else if (type === EV.ABS) this.axis(code, value, time);
    else if (type === EV.REL && way) this.moved[way] += value;
  }

  private key(code: number, down: boolean, time: number, stale = false): void {
    if (down === this.down.has(code)) return;
    if (down) this.down.add(code);
    else this.down.delete(code);
    const signal = this.signals.keys.get(code);
    if (signal) this.listeners.signal({ device: this.device, signal, value: Number(down), time, stale });
    else if (code === BTN.LEFT || code === BTN.RIGHT) this.move();
  }

  private axis(code: number, position: number, time: number, stale = false): void {
    const [signal, range] = [this.signals.axes.get(code), this.ranges.get(code)];
    if (!signal || !range || range.maximum <= range.minimum) return;
    const share = (position - range.minimum) / (range.maximum - range.minimum);
    const value = Math.min(1, Math.max(-1, 2 * share - 1));
    this.listeners.signal({ device: this.device, signal, value, axis: true, time, stale });
  }

  private move(): void {
    const buttons = { primary: this.down.has(BTN.LEFT), secondary: this.down.has(BTN.RIGHT) };
    this.listeners.movement?.({ device: this.device, ...this.moved, buttons });
    this.moved = { ...AT_REST };
  }
}
