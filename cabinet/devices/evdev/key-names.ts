const words = (names: string) => names.split(' ');
const prefixed = (prefix: string, characters: string) => [...characters].map((character) => prefix + character);
const functionKeys = (first: number, count: number) => Array.from({ length: count }, (_, at) => `F${first + at}`);

/** Runs of keys, by the kernel's code of the first in each. */
const RUNS: Record<number, readonly string[]> = {
  1: ['Escape', ...prefixed('Digit', '1234567890'), ...words('Minus Equal Backspace Tab')],
  16: [...prefixed('Key', 'QWERTYUIOP'), ...words('BracketLeft BracketRight Enter ControlLeft')],
  30: [...prefixed('Key', 'ASDFGHJKL'), ...words('Semicolon Quote Backquote ShiftLeft Backslash')],
  44: [...prefixed('Key', 'ZXCVBNM'), ...words('Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock')],
  59: [...functionKeys(1, 10), ...words('NumLock ScrollLock')],
  71: [...prefixed('Numpad', '789'), 'NumpadSubtract', ...prefixed('Numpad', '456'), 'NumpadAdd'],
  79: [...prefixed('Numpad', '1230'), 'NumpadDecimal'],
  86: words('IntlBackslash F11 F12 IntlRo'),
  96: words('NumpadEnter ControlRight NumpadDivide PrintScreen AltRight'),
  102: words('Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete'),
  113: words('AudioVolumeMute AudioVolumeDown AudioVolumeUp Power NumpadEqual'),
  119: ['Pause'],
  121: ['NumpadComma'],
  124: words('IntlYen MetaLeft MetaRight ContextMenu'),
  131: ['Undo'],
  138: ['Help'],
  183: functionKeys(13, 12),
};

/** Each key's `KeyboardEvent.code`, so that one set of bindings serves a keyboard whoever reads it. */
export const KEY_NAMES: ReadonlyMap<number, string> = new Map(
  Object.entries(RUNS).flatMap(([first, names]) => names.map((name, at) => [Number(first) + at, name] as const)),
);
