import { getSystemErrorName } from 'node:util';
import { KEY } from './codes.ts';

const [WRITE, READ] = [1, 2];
const INT_BYTES = 4;
const KEY_BYTES = KEY.CNT / 8;
/** struct input_absinfo is six integers, and begins with the value, the minimum and the maximum. */
const AXIS_INTEGERS = 6;
const CLOCK_MONOTONIC = 1;

const request = (direction: number, number: number, bytes: number) =>
  ((direction << 30) | (bytes << 16) | ('E'.charCodeAt(0) << 8) | number) >>> 0;

const EVIOCGKEY = request(READ, 0x18, KEY_BYTES);
const EVIOCGABS = (axis: number) => request(READ, 0x40 + axis, AXIS_INTEGERS * INT_BYTES);
const EVIOCGRAB = request(WRITE, 0x90, INT_BYTES);
const EVIOCSCLOCKID = request(WRITE, 0xa0, INT_BYTES);

export interface AxisState {
  readonly value: number;
  readonly minimum: number;
  readonly maximum: number;
}

/** What an open node can be asked. Each throws if the kernel refuses. */
export interface Ioctls {
  keysDown(fd: number): number[];
  axis(fd: number, code: number): AxisState;
  /** From now until it is closed, no other program gets the device's events. */
  grab(fd: number): void;
  /** Events then carry the time of `process.hrtime`, which setting the date leaves alone. */
  useMonotonicClock(fd: number): void;
}

/** Node has no ioctl. `library` holds the function to call, and by default is the process itself. */
export async function loadIoctls(library: string | null = null): Promise<Ioctls> {
  const { default: koffi } = await import('koffi');
  const ioctl = koffi.load(library).func('int ioctl(int fd, unsigned long request, ...)');
  const call = (fd: number, code: number, argument: NodeJS.TypedArray | number) => {
    const type = typeof argument === 'number' ? 'long' : 'void *';
    if (ioctl(fd, code, type, argument) < 0) throw new Error(getSystemErrorName(-koffi.errno()));
  };
  return {
    keysDown(fd) {
      const bits = new Uint8Array(KEY_BYTES);
      call(fd, EVIOCGKEY, bits);
      return [...Array(KEY.CNT).keys()].filter((code) => (bits[code >> 3] ?? 0) & (1 << (code & 7)));
    },
    axis(fd, code) {
      const integers = new Int32Array(AXIS_INTEGERS);
      call(fd, EVIOCGABS(code), integers);
      const [value = 0, minimum = 0, maximum = 0] = integers;
      return { value, minimum, maximum };
    },
    grab: (fd) => call(fd, EVIOCGRAB, 1),
    useMonotonicClock: (fd) => call(fd, EVIOCSCLOCKID, Int32Array.of(CLOCK_MONOTONIC)),
  };
}
