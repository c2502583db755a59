import type { RawSignal } from '#core/input/signals.ts';
import type { Joystick } from './discovery.ts';

/** struct js_event in linux/joystick.h: a time in milliseconds, a value, a type and a number. */
const RECORD = { bytes: 8, time: 0, value: 4, type: 6, number: 7 };
const TYPE = { axis: 0x02, initial: 0x80 };
const AXIS_RANGE = 32_767;
/** Longer than any coin's pulse. */
const QUIET_MS = 1000;

/** Turns the records of a Linux joystick device into signals. */
export class EventReader {
  private partial = Buffer.alloc(0);
  private last?: { readonly stamp: number; readonly time: number };

  constructor(
    private readonly device: string,
    private readonly layout: Pick<Joystick, 'axes' | 'buttons'>,
    private readonly emit: (signal: RawSignal) => void,
  ) {}

  push(bytes: Buffer, now: number): void {
    const all = Buffer.concat([this.partial, bytes]);
    const end = all.length - (all.length % RECORD.bytes);
    this.partial = all.subarray(end);
    for (let at = 0; at < end; at += RECORD.bytes) {
      const type = all.readUInt8(at + RECORD.type);
      const axis = (type & TYPE.axis) !== 0;
      const signal = (axis ? this.layout.axes : this.layout.buttons)[all.readUInt8(at + RECORD.number)];
      const value = all.readInt16LE(at + RECORD.value) / (axis ? AXIS_RANGE : 1);
      const time = this.timeOf(
        all.readUInt32LE(at + RECORD.time),
        all.readUInt32LE(end - RECORD.bytes + RECORD.time),
        now,
      );
      const stale = (type & TYPE.initial) !== 0;
      if (signal) this.emit({ device: this.device, signal, value, axis, time, stale });
    }
  }

  releaseAll(time: number): void {
    for (const signal of this.layout.axes) this.emit({ device: this.device, signal, value: 0, axis: true, time });
    for (const signal of this.layout.buttons) this.emit({ device: this.device, signal, value: 0, time });
  }

  /**
   * The kernel's clock wraps round, so only its differences are used. Records that follow closely keep their distance,
   * or a coin whose start was read late would pass for a spike.
   */
  private timeOf(stamp: number, newestStamp: number, now: number): number {
    const { last } = this;
    const since = last ? (stamp - last.stamp) >>> 0 : QUIET_MS;
    const time = last && since < QUIET_MS ? last.time + since : now - ((newestStamp - stamp) >>> 0);
    this.last = { stamp, time };
    return time;
  }
}
