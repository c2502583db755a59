import { type Message, message } from '../messages/message.ts';
import { text, textOf } from '../messages/text.ts';
import type { Player, PlayerControl } from './controls.ts';
import { controlName } from './names.ts';
import { PRESETS } from './presets.ts';
import { isSwitch, partsOf, shiftTarget, type Target, targetOf } from './targets.ts';
import type { Profile } from './wiring.ts';

const PRO_PAD: Record<string, string> = { 7: 'X', 8: 'Y', 9: 'Z', 4: 'L', 6: 'R' };
const STICKS = { stick: message('label-stick'), 'd-pad': message('label-d-pad') };
const MARKS = new Map(
  Object.entries({
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Comma: ',',
    Period: '.',
    Decimal: '.',
    Add: '+',
    Subtract: '-',
    Multiply: '*',
    Divide: '/',
  }),
);
const WORDS = new Map<string, Message>(
  Object.entries({
    Up: message('control-up'),
    Down: message('control-down'),
    Left: message('control-left'),
    Right: message('control-right'),
    Start: message('control-start'),
    Pause: message('control-pause'),
    Option: message('control-option'),
    Select: message('label-select'),
    ControlLeft: message('label-control'),
    ControlRight: message('label-control-right'),
    AltLeft: message('label-alt'),
    AltRight: message('label-alt-right'),
    ShiftLeft: message('label-shift'),
    ShiftRight: message('label-shift-right'),
    Space: message('label-space'),
    Enter: message('label-enter'),
    Escape: message('label-escape'),
    PageUp: message('label-page-up'),
    PageDown: message('label-page-down'),
  }),
);

const wordFor = (name: string) => textOf(WORDS.get(name) ?? MARKS.get(name) ?? name);

/** The first rule that matches a signal gives its name. */
const NAMES: readonly [RegExp, (part: string) => string][] = [
  [/^(?:Key|Digit|Arrow)(.+)$/, wordFor],
  [/^Numpad(.+)$/, (key) => text('label-numpad-key', { key: wordFor(key) })],
  [/^b(\d+)$/, (index) => String(Number(index) + 1)],
  [/^a(\d+[+-])$/, (half) => text('label-axis', { half })],
  [/^h([xy][+-])$/, (half) => text('label-hat', { half: half.toUpperCase() })],
];

/** A signal's own name, such as Ctrl for ControlLeft. */
function signalName(signal: string): string {
  for (const [pattern, name] of NAMES) {
    const part = pattern.exec(signal)?.[1];
    if (part) return name(part);
  }
  return wordFor(signal);
}

/** What is printed on the button that sends a signal. */
export function signalLabel(
  { preset, labels }: Pick<Profile, 'preset' | 'labels'>,
  signal: string,
  jaguarPro: boolean,
): string {
  const printed = (jaguarPro && preset === 'jaguar' && PRO_PAD[signal]) || labels?.[signal];
  return printed ? wordFor(printed) : signalName(signal);
}

function signalsOf(profile: Profile, target: Target): readonly string[] {
  return profile.bindings[shiftTarget(target, 1 - profile.player)] ?? [];
}

/** The label for a hint, or null where the device has no such control. */
export function controlLabel(
  profile: Profile,
  player: Player,
  control: PlayerControl | 'stick',
  jaguarPro: boolean,
): string | null {
  if (control === 'stick') return stickLabel(profile, player);
  const [signal] = signalsOf(profile, targetOf(player, control));
  // Start is on the adapter's spare pins, which may be empty, and a Jaguar pad has Pause in its place.
  if (signal === undefined || (profile.preset === 'jaguar' && signal.startsWith('Start'))) return null;
  return profile.panel ? textOf(controlName(targetOf(player, control))) : signalLabel(profile, signal, jaguarPro);
}

/** The player that a signal belongs to, if it is a player's. */
export function playerOfSignal(profile: Profile, signal: string): Player | undefined {
  const [target] = profile.targets.get(signal) ?? [];
  return target && !isSwitch(target) ? partsOf(target).player : undefined;
}

function stickLabel(profile: Profile, player: Player): string | null {
  const keys = (['up', 'left', 'down', 'right'] as const).flatMap((way) =>
    signalsOf(profile, targetOf(player, way)).slice(0, 1),
  );
  const all = (prefix: string) => keys.every((key) => key.startsWith(prefix));
  if (keys.length === 0) return null;
  const stick = profile.panel ? 'stick' : PRESETS[profile.preset].stick;
  if (stick) return textOf(STICKS[stick]);
  if (all('Arrow')) return text('label-arrows');
  if (all('Numpad')) return text('label-numpad');
  return all('Key') ? keys.map(signalName).join('') : text('label-keys');
}
