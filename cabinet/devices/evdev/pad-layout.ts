import { joystickPreset } from '#core/input/joystick-preset.ts';
import type { Layout } from '#core/input/presets.ts';
import type { Device } from '#core/input/signals.ts';
import { ABS, BTN, BUS } from './codes.ts';
import { hasPadCodes, type Signals } from './joystick-signals.ts';
import { modelOf, type NodeFacts } from './node-facts.ts';
import type { PadMapping } from './pad-database.ts';
import { isPanelHardware } from './roles.ts';

/** DragonRise and Xin-Mo chips are in pads too, but on a panel the builder's wiring decides what each button is. */
const ENCODER_CHIPS = ['0079:0006', '16c0:05e1', '16c0:75e1'];
/** Sony's and Nintendo's drivers name the face buttons by where they are. The others have X, on the left, as north. */
const NAMES_BY_PLACE = ['054c', '057e'];
const HAT_BITS: Record<string, [axis: number, sign: string]> = { 1: [1, '-'], 2: [0, '+'], 4: [1, '+'], 8: [0, '-'] };
/** The control that each of SDL's buttons works, and its label. */
const BUTTONS = {
  a: ['a', 'A'],
  b: ['b', 'B'],
  x: ['c', 'X'],
  y: ['d', 'Y'],
  leftshoulder: ['e', 'L'],
  rightshoulder: ['f', 'R'],
  lefttrigger: ['g', 'L2'],
  righttrigger: ['h', 'R2'],
  start: ['start', 'Start'],
  back: ['option', 'Select'],
} as const;
const WAYS = { up: ['lefty', '-'], down: ['lefty', '+'], left: ['leftx', '-'], right: ['leftx', '+'] } as const;

const isHat = (code: number) => code >= ABS.HAT0X && code <= ABS.HAT3Y;
const sdlButtons = ({ keys }: NodeFacts) => [
  ...keys.filter((code) => code >= BTN.JOYSTICK),
  ...keys.filter((code) => code < BTN.JOYSTICK),
];

/** For a pad that the database lacks, going by the kernel's names for its buttons. */
function kernelMapping(facts: NodeFacts): PadMapping | undefined {
  const isBluetoothPad = Number.parseInt(facts.id.bustype, 16) === BUS.BLUETOOTH && facts.keys.includes(BTN.START);
  if (!hasPadCodes(facts) && !isBluetoothPad) return undefined;
  const [x, y] = NAMES_BY_PLACE.includes(facts.id.vendor) ? [BTN.WEST, BTN.NORTH] : [BTN.NORTH, BTN.WEST];
  const codes = {
    ...{ a: BTN.SOUTH, b: BTN.EAST, x, y, back: BTN.SELECT, start: BTN.START },
    ...{ leftshoulder: BTN.TL, rightshoulder: BTN.TR, lefttrigger: BTN.TL2, righttrigger: BTN.TR2 },
    ...{ dpup: BTN.DPAD_UP, dpdown: BTN.DPAD_DOWN, dpleft: BTN.DPAD_LEFT, dpright: BTN.DPAD_RIGHT },
  };
  const buttons = Object.entries(codes)
    .filter(([, code]) => facts.keys.includes(code))
    .map(([name, code]) => [name, `b${sdlButtons(facts).indexOf(code)}`]);
  const axes = { leftx: 'a0', lefty: 'a1', lefttrigger: 'a2', righttrigger: 'a5' };
  const triggers = facts.axes.includes(ABS.RX) ? axes : { leftx: axes.leftx, lefty: axes.lefty };
  return { ...triggers, dpup: 'h0.1', dpright: 'h0.2', dpdown: 'h0.4', dpleft: 'h0.8', ...Object.fromEntries(buttons) };
}

function layoutOf(mapping: PadMapping, facts: NodeFacts, { keys, axes }: Signals): Layout {
  /** `way` chooses the half of a whole axis. */
  const signalOf = (name: string, way = '+'): string[] => {
    const [, sign, kind, index, bit = '', inverted] =
      /^([+-]?)([abh])(\d+)(?:\.(\d))?(~?)$/.exec(mapping[name] ?? '') ?? [];
    const at = Number(index);
    const [hatAxis = 0, hatSign] = HAT_BITS[bit] ?? [];
    const half = (code = -1, end = '') => (axes.has(code) ? [`${axes.get(code)}${end}`] : []);
    if (kind === 'h') return half(ABS.HAT0X + 2 * at + hatAxis, hatSign);
    if (kind === 'a')
      return half(
        facts.axes.filter((code) => !isHat(code))[at],
        sign || (Boolean(inverted) === (way === '+') ? '-' : '+'),
      );
    return [keys.get(sdlButtons(facts)[at] ?? -1) ?? []].flat();
  };
  const ways = Object.entries(WAYS).map(([way, [stick, sign]]) => {
    const signals = [...signalOf(stick, sign), ...signalOf(sign + stick), ...signalOf(`dp${way}`)];
    return [`p1.${way}`, [...new Set(signals)]];
  });
  const buttons = Object.entries(BUTTONS).flatMap(([name, [control, label]]) =>
    signalOf(name).map((signal) => ({ target: `p1.${control}`, signal, label })),
  );
  return {
    bindings: Object.fromEntries([...ways, ...buttons.map(({ target, signal }) => [target, [signal]])]),
    labels: Object.fromEntries(buttons.map(({ signal, label }) => [signal, label])),
  };
}

/** What a joystick's buttons do until the operator says otherwise. `listed` is its mapping in the database. */
export function joystickDefaults(
  facts: NodeFacts,
  signals: Signals,
  listed?: PadMapping,
): Pick<Device, 'preset' | 'layout'> {
  const isEncoder = ENCODER_CHIPS.includes(modelOf(facts)) || isPanelHardware(facts);
  const mapping = (isEncoder ? undefined : listed) ?? kernelMapping(facts);
  if (mapping) return { preset: 'gamepad', layout: layoutOf(mapping, facts, signals) };
  return { preset: joystickPreset(false, signals.axes.size, signals.keys.size) };
}
