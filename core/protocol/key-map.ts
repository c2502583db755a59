import type { Manifest } from '#schemas/generated/manifest.ts';
import { ACTION_BUTTONS, DIRECTIONS, type Player } from '../input/controls.ts';
import { KEY_CODES } from './key-codes.ts';

export const MAPPED_CONTROLS = [...DIRECTIONS, ...ACTION_BUTTONS, 'start'] as const;
export type MappedControl = (typeof MAPPED_CONTROLS)[number];

/** How the panel appears to a web game. */
export type Mapping = Partial<Pick<Manifest, (typeof MAPPING_FIELDS)[number]>>;

const MAPPING_FIELDS = ['keys', 'stick', 'startButton', 'gamepad', 'stickSpins'] as const;
const OTHER_ACTIONS = ['Click', 'RightClick', 'Pointer', 'None'];
export const MOST_ACTIONS = 3;

export const mappingOf = (manifest: Manifest): Mapping =>
  Object.fromEntries(MAPPING_FIELDS.filter((field) => field in manifest).map((field) => [field, manifest[field]]));

export function withChanges<Mapped extends Mapping>(mapped: Mapped, changes: Mapping): Mapped {
  if (!changes.keys) return { ...mapped, ...changes };
  const players = Object.keys(changes.keys) as (keyof typeof changes.keys)[];
  const changed = players.map((player) => [player, { ...mapped.keys?.[player], ...changes.keys?.[player] }]);
  return { ...mapped, ...changes, keys: { ...mapped.keys, ...Object.fromEntries(changed) } };
}

export function isWrittenActions(written: string): boolean {
  const actions = written.split('+');
  return (
    actions.length <= MOST_ACTIONS &&
    actions.every((one) => Object.hasOwn(KEY_CODES, one) || OTHER_ACTIONS.includes(one))
  );
}

const row = (codes: string) => codes.split(' ');

/** In the order of `MAPPED_CONTROLS`. No key is there twice, since a game may give two keys one meaning. */
const DEFAULTS: Readonly<Record<Player, readonly string[]>> = {
  1: row('ArrowUp ArrowDown ArrowLeft ArrowRight Space KeyZ KeyX ShiftLeft KeyC KeyR Escape Pointer Enter+Click'),
  2: row('KeyW KeyS KeyA KeyD KeyF KeyG KeyQ KeyE KeyT KeyV KeyB None Digit2'),
  3: row('KeyI KeyK KeyJ KeyL KeyU KeyO KeyH None None None None None Digit3'),
  4: row('Numpad8 Numpad5 Numpad4 Numpad6 Numpad0 Numpad7 Numpad9 None None None None None Digit4'),
};

export const isMapped = (control: string): control is MappedControl =>
  (MAPPED_CONTROLS as readonly string[]).includes(control);

const split = (written = 'None') => written.split('+').filter((action) => action !== 'None');

/** What a control does: the codes of keys, `Click`, `RightClick`, or `Pointer`, which turns the stick into one and back. */
export function actionsOf(keys: Mapping['keys'], player: Player, control: MappedControl): string[] {
  const written = keys?.[`p${player}`]?.[control];
  if (written !== undefined) return split(written);
  // A key that the game's own mapping has placed is not also left on its usual control.
  const placed = Object.values(keys ?? {}).flatMap((ofPlayer) => Object.values<string>(ofPlayer).flatMap(split));
  return split(DEFAULTS[player][MAPPED_CONTROLS.indexOf(control)]).filter((action) => !placed.includes(action));
}
