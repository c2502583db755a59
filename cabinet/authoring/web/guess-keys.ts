import { KEY_CODES } from '#core/protocol/key-codes.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import type { SourceFolder } from './source-folder.ts';

/** Each finds a key where code asks for it, and not in an engine's table of all keys. */
const ASKS_FOR_KEY = [
  /(?:[kK]ey|[cC]ode|which)(?:\.to\w+Case\(\))?\s*[!=]==?\s*['"]?([\w]+| (?=['"]))/g,
  /\b(?:[kK]eys?\w*|pressed|held)(?:\[|\.has\()['"]?(\w+| (?=['"]))['"]?[\])](?!\s*=\s*['"\d])/g,
  /\bcase\s*['"]((?:Key|Arrow)\w+|Space|[wasdzx ])['"]/g,
  /\b(?:KeyCodes?|Keyboard|KEYS?)\.([A-Z]+)\b/g,
  /['"]key(?:down|up)[-_]([A-Z]+)['"]/g,
  /\b(?:addKey|keyIsDown|(?:on|is)Key(?:Press|Down|Release)\w*)\(\s*\[?\s*['"]?(\w+)/g,
];
const ASKS_FOR_ARROWS = /createCursorKeys\(|\b(LEFT|RIGHT)_ARROW\b|\bArrow(Left|Right)\b|\bcase\s*3[79]\b|\b3[79]\s*:/;
/** Construct keeps its events as data, in which a key is the pair of this number and its code. */
const CONSTRUCT = { file: /(^|\/)data\.js(on)?$/, key: /\[9,(\d+)\]/g, runtime: /c[23](runtime|main)\.js$/ };
const SECOND_PLAYER = /\b(player[ _-]?(2|two)|(2|two)[ _-]?players?)\b/i;
/** A game that names more than this reads the whole keyboard, or holds an engine. */
const MOST_KEYS = 30;

const WASD = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' };
const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
/** In the order in which they are likely to be the main action. */
const MAIN_ACTIONS = ['KeyZ', 'KeyX', 'KeyJ', 'KeyK', 'ControlLeft'];
const OTHER_ACTIONS = ['KeyF', 'KeyE', 'ShiftLeft', 'KeyC', 'KeyL', 'KeyQ'];
const FREE_BUTTONS = ['a', 'b', 'c', 'd', 'e'];
const OTHER_NAMES: Readonly<Record<string, string>> = { ' ': 'space', spacebar: 'space', ctrl: 'control' };

/** The consoles have fixed keys. They also read gamepads, and would take each press twice. */
const CONSOLES: [RegExp, Manifest['keys']][] = [
  [
    /\bpico8_(buttons|gpio|state)\b|Module\.pico8/,
    { p1: { a: 'KeyZ', b: 'KeyX', c: 'None', g: 'Enter', start: 'KeyZ+Click' } },
  ],
  [/\btic80\.js\b/, { p1: { a: 'KeyZ', b: 'KeyX', c: 'KeyA', d: 'KeyS', g: 'None' } }],
];

function codeOf(written: string): string | undefined {
  const name = OTHER_NAMES[written.toLowerCase()] ?? written.toLowerCase();
  const spellings = [name, `key${name}`, `arrow${name}`, `${name}left`];
  return Object.keys(KEY_CODES).find(
    (code) => spellings.includes(code.toLowerCase()) || String(KEY_CODES[code]) === name,
  );
}

function keysAskedFor(source: SourceFolder, code: string): Set<string> {
  const isConstruct = source.paths.some((path) => CONSTRUCT.runtime.test(path));
  const data = source.paths.filter((path) => CONSTRUCT.file.test(path));
  const matches = isConstruct
    ? data.flatMap((path) => [...source.text(path).matchAll(CONSTRUCT.key)])
    : ASKS_FOR_KEY.flatMap((pattern) => [...code.matchAll(pattern)]);
  const names = new Set(matches.map(([, name = '']) => name));
  if (!isConstruct && /addKeys\([^)]*\bW\b/.test(code)) for (const name of 'wasd') names.add(name);
  if (!isConstruct && ASKS_FOR_ARROWS.test(code)) names.add('left');
  const codes = new Set([...names].flatMap((name) => codeOf(name) ?? []));
  return codes.size > MOST_KEYS ? new Set() : codes;
}

/** Space is always on A, since it may be read in a way that was not found. */
function buttonsFor(asked: ReadonlySet<string>): string[][] {
  const [main, others] = [MAIN_ACTIONS, OTHER_ACTIONS].map((keys) => keys.filter((key) => asked.has(key))) as [
    string[],
    string[],
  ];
  const withSpace = asked.has('Space') ? [] : main.splice(0, 1);
  const keys = [[...withSpace, 'Space'].join('+'), ...main, ...others];
  return keys.join() === 'Space'
    ? []
    : keys.slice(0, FREE_BUTTONS.length).map((key, at) => [FREE_BUTTONS[at] as string, key]);
}

/** Where the keys that a game asks for differ from the usual ones, the mapping that puts them on the panel. */
export function guessKeys(source: SourceFolder, code: string): Partial<Pick<Manifest, 'keys' | 'players' | 'gamepad'>> {
  const [, fixed] = CONSOLES.find(([sign]) => sign.test(code)) ?? [];
  if (fixed) return { keys: fixed, gamepad: false };
  const asked = keysAskedFor(source, code);
  const countIn = (stick: object) => Object.values(stick).filter((key) => asked.has(key)).length;
  const hasWasd = countIn(WASD) >= 2;
  const isForTwo = hasWasd && countIn(ARROWS) > 0 && SECOND_PLAYER.test(code);
  // The arrows stay, in case the game reads them in a way that was not found.
  const both = Object.entries(ARROWS).map(([way, arrow]) => [way, `${arrow}+${WASD[way as keyof typeof WASD]}`]);
  const buttons = buttonsFor(asked);
  const p1 = Object.fromEntries([
    ...(hasWasd && !asked.has(ARROWS.left) && !asked.has(ARROWS.right) && !isForTwo ? both : []),
    ...buttons,
  ]);
  return { ...(Object.keys(p1).length > 0 && { keys: { p1 } }), ...(isForTwo && { players: { min: 1, max: 2 } }) };
}
