import { characterOf, KEY_CODES } from '../protocol/key-codes.ts';

function locationOf(code: string): number {
  if (code.startsWith('Numpad')) return KeyboardEvent.DOM_KEY_LOCATION_NUMPAD;
  const side = /^(?:Shift|Control|Alt)(Left|Right)$/.exec(code)?.[1];
  if (!side) return KeyboardEvent.DOM_KEY_LOCATION_STANDARD;
  return side === 'Left' ? KeyboardEvent.DOM_KEY_LOCATION_LEFT : KeyboardEvent.DOM_KEY_LOCATION_RIGHT;
}

/** A key as a US keyboard reports it, with the fields that games of every age go by. */
export function keyEventInit(code: string) {
  const key = characterOf(code) ?? code.replace(/^(Shift|Control|Alt).*/, '$1');
  const keyCode = KEY_CODES[code] ?? 0;
  return { code, key, keyCode, which: keyCode, location: locationOf(code), bubbles: true, cancelable: true };
}
