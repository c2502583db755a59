const run = (names: readonly string[], first: number) => names.map((name, index) => [name, first + index] as const);
const prefixed = (prefix: string, characters: string) => [...characters].map((character) => prefix + character);

/** The keys that a manifest can map controls to: each `KeyboardEvent.code` with the `keyCode` that Phaser goes by. */
export const KEY_CODES: Readonly<Record<string, number>> = {
  ...Object.fromEntries([
    ...run(['Space', 'PageUp', 'PageDown', 'End', 'Home', 'ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'], 32),
    ...run(['ShiftLeft', 'ControlLeft', 'AltLeft'], 16),
    ...run(['ShiftRight', 'ControlRight', 'AltRight'], 16),
    ...run(prefixed('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'), 65),
    ...run(prefixed('Digit', '0123456789'), 48),
    ...run(prefixed('Numpad', '0123456789'), 96),
    ...run(['Semicolon', 'Equal', 'Comma', 'Minus', 'Period', 'Slash', 'Backquote'], 186),
    ...run(['BracketLeft', 'Backslash', 'BracketRight', 'Quote'], 219),
  ]),
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Escape: 27,
  Insert: 45,
  Delete: 46,
};

const SIGNS: Readonly<Record<string, string>> = {
  Space: ' ',
  Semicolon: ';',
  Equal: '=',
  Comma: ',',
  Minus: '-',
  Period: '.',
  Slash: '/',
  Backquote: '`',
  BracketLeft: '[',
  Backslash: '\\',
  BracketRight: ']',
  Quote: "'",
};

/** What a key types on a US keyboard, if it types anything. */
export const characterOf = (code: string): string | undefined =>
  /^(?:Key|Digit|Numpad)(.)$/.exec(code)?.[1]?.toLowerCase() ?? SIGNS[code];
