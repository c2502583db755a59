import { ABS, BTN } from './codes.ts';
import type { NodeFacts } from './node-facts.ts';
import { hasPanelKeys } from './roles.ts';

const HATS: Record<number, string> = { [ABS.HAT0X]: 'hx', [ABS.HAT0Y]: 'hy' };
/** In the order of the Gamepad API's standard layout. */
const STANDARD_BUTTONS = [
  ...[BTN.SOUTH, BTN.EAST, BTN.NORTH, BTN.WEST, BTN.TL, BTN.TR, BTN.TL2, BTN.TR2, BTN.SELECT, BTN.START],
  ...[BTN.THUMBL, BTN.THUMBR, BTN.DPAD_UP, BTN.DPAD_DOWN, BTN.DPAD_LEFT, BTN.DPAD_RIGHT, BTN.MODE],
];

/** The signal for each code in a node's events. */
export interface Signals {
  readonly keys: ReadonlyMap<number, string>;
  readonly axes: ReadonlyMap<number, string>;
}

/** A board that merely calls itself a game pad fills the codes in order, C among them. */
export const hasPadCodes = ({ keys }: NodeFacts): boolean =>
  keys.includes(BTN.SOUTH) && !keys.includes(BTN.C) && !keys.includes(BTN.JOYSTICK);

/** Stored bindings name these signals, so the numbering must never change. It is that of /dev/input/js*. */
export function joystickSignals(facts: NodeFacts): Signals {
  const within = (from: number, to = Infinity) => facts.keys.filter((code) => code >= from && code < to);
  // Keys that can be typed with reach the page, and so are left to it.
  const lowKeys = hasPanelKeys(facts) ? [] : within(0, BTN.MISC);
  const codes = [...within(BTN.JOYSTICK), ...within(BTN.MISC, BTN.JOYSTICK), ...lowKeys];
  const standardNumber = (code: number, index: number) =>
    STANDARD_BUTTONS.includes(code) ? STANDARD_BUTTONS.indexOf(code) : STANDARD_BUTTONS.length + index;
  const isStandard = hasPadCodes(facts);
  return {
    keys: new Map(codes.map((code, index) => [code, `b${isStandard ? standardNumber(code, index) : index}`])),
    axes: new Map(facts.axes.map((code, index) => [code, HATS[code] ?? `a${index}`])),
  };
}
