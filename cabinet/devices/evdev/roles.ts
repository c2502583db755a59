import type { InputSettings } from '#schemas/generated/input-settings.ts';
import type { StartOptions } from '../../kernel/start-options.ts';
import { ABS, BTN, KEY, REL } from './codes.ts';
import { KEY_NAMES } from './key-names.ts';
import { type NodeFacts, placeOf } from './node-facts.ts';

/** Ultimarc and X-Arcade. Nobody types on what they make. */
const PANEL_MAKERS = ['d209', 'aa55'];

export type Role = 'joystick' | 'keyboard' | 'trackball';

/** `cabinet` is a machine that boots into Upright. On any other, people also type into other programs. */
export type Surroundings = 'cabinet' | 'full screen' | 'window';

export function surroundingsOf({ window }: StartOptions): Surroundings {
  // Only the unit that `install-service` writes has Upright start a compositor of its own.
  if (process.env.UPRIGHT_COMPOSITOR) return 'cabinet';
  return window ? 'window' : 'full screen';
}

const isJoystickButton = (code: number) =>
  (code >= BTN.JOYSTICK && code < BTN.DIGI) || (code >= BTN.TRIGGER_HAPPY1 && code <= BTN.TRIGGER_HAPPY40);
const hasLetters = ({ keys }: NodeFacts) => keys.includes(KEY.Q) && keys.includes(KEY.A);

export const hasPanelKeys = ({ keys }: NodeFacts): boolean =>
  keys.some((code) => /^(Key|Digit|Arrow|Control|F\d)/.test(KEY_NAMES.get(code) ?? ''));

export const isPanelHardware = ({ id }: NodeFacts): boolean => PANEL_MAKERS.includes(id.vendor);

/** Null for what the service leaves alone, such as a power button, a motion sensor or a touch screen. */
export function roleOf(facts: NodeFacts): Role | null {
  const { keys, axes, movements } = facts;
  if (keys.includes(BTN.TOUCH) || keys.includes(BTN.DIGI)) return null;
  if (keys.some(isJoystickButton)) return 'joystick';
  if (axes.includes(ABS.X)) return keys.includes(BTN.MISC) && !keys.includes(BTN.LEFT) ? 'joystick' : null;
  if (hasPanelKeys(facts)) return 'keyboard';
  return [REL.X, REL.Y, REL.DIAL].some((code) => movements.includes(code)) ? 'trackball' : null;
}

/**
 * True for what may only look like a control, such as a keyboard's extra interface, a lighting controller or a
 * television's remote. It is listed, and takes a player, only once a button on it has been pressed.
 */
export function isDoubtful(facts: NodeFacts, role: Role, all: readonly NodeFacts[]): boolean {
  if (role !== 'joystick') return !hasLetters(facts);
  const hasStick = [ABS.X, ABS.HAT0X].some((code) => facts.axes.includes(code)) || facts.keys.includes(BTN.DPAD_UP);
  const isPartOfKeyboard = all.some((other) => placeOf(other) === placeOf(facts) && hasLetters(other));
  const isNamedOtherwise = /\b(LED|RGB|System Control|Consumer Control|Keyboard|Mouse)\b/i.test(facts.name);
  return !hasStick || isPartOfKeyboard || isNamedOtherwise || facts.keys.includes(BTN.LEFT);
}

/** Whether the service takes a keyboard or trackball for itself, and away from every other program. */
export function mayTake(facts: NodeFacts, choice: InputSettings['takeOver'], surroundings: Surroundings): boolean {
  if (choice !== 'auto') return choice === 'all';
  return surroundings === 'cabinet' || (surroundings === 'full screen' && isPanelHardware(facts));
}
