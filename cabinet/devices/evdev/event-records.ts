import { LONG_BYTES } from './codes.ts';

/** struct input_event in linux/input.h: seconds and microseconds, each a long, then a type, a code and a value. */
const AT = { microseconds: LONG_BYTES, type: 2 * LONG_BYTES, code: 2 * LONG_BYTES + 2, value: 2 * LONG_BYTES + 4 };
const RECORD_BYTES = 2 * LONG_BYTES + 8;
/** What the kernel's monotonic clock read when `performance.now()` read 0. */
const ORIGIN_MS = Number(process.hrtime.bigint()) / 1e6 - performance.now();

export interface InputEvent {
  readonly type: number;
  readonly code: number;
  readonly value: number;
  /** When it happened, however late it is read, on the clock of `performance.now()`. */
  readonly time: number;
}

/** Cuts a node's bytes into events. */
export class EventRecords {
  private partial = Buffer.alloc(0);

  push(bytes: Buffer): InputEvent[] {
    const all = Buffer.concat([this.partial, bytes]);
    const count = Math.floor(all.length / RECORD_BYTES);
    this.partial = all.subarray(count * RECORD_BYTES);
    return Array.from({ length: count }, (_, index) => {
      const at = index * RECORD_BYTES;
      return {
        type: all.readUInt16LE(at + AT.type),
        code: all.readUInt16LE(at + AT.code),
        value: all.readInt32LE(at + AT.value),
        // The low half of each long is enough for 136 years of running.
        time: all.readUInt32LE(at) * 1000 + all.readUInt32LE(at + AT.microseconds) / 1000 - ORIGIN_MS,
      };
    });
  }
}
