// From linux/input-event-codes.h and linux/input.h, under the kernel's names. A test compares them with the headers.
export const EV = { SYN: 0, KEY: 1, REL: 2, ABS: 3 };
export const SYN = { DROPPED: 3 };
export const REL = { X: 0, Y: 1, DIAL: 7, WHEEL: 8 };
export const ABS = { X: 0, RX: 3, HAT0X: 0x10, HAT0Y: 0x11, HAT3Y: 0x17 };
export const KEY = { Q: 16, A: 30, CNT: 0x300 };
export const BUS = { BLUETOOTH: 5 };
export const BTN = {
  MISC: 0x100,
  LEFT: 0x110,
  RIGHT: 0x111,
  JOYSTICK: 0x120,
  SOUTH: 0x130,
  EAST: 0x131,
  C: 0x132,
  NORTH: 0x133,
  WEST: 0x134,
  TL: 0x136,
  TR: 0x137,
  TL2: 0x138,
  TR2: 0x139,
  SELECT: 0x13a,
  START: 0x13b,
  MODE: 0x13c,
  THUMBL: 0x13d,
  THUMBR: 0x13e,
  DIGI: 0x140,
  TOUCH: 0x14a,
  DPAD_UP: 0x220,
  DPAD_DOWN: 0x221,
  DPAD_LEFT: 0x222,
  DPAD_RIGHT: 0x223,
  TRIGGER_HAPPY1: 0x2c0,
  TRIGGER_HAPPY40: 0x2e7,
};

/** The size of a C `long`, which is the unit of the kernel's bitmaps and times. */
export const LONG_BYTES = process.arch.includes('64') ? 8 : 4;
