import { ACTION_BUTTONS, DIRECTIONS, EXTRA_BUTTONS, type Player } from '../../input/controls.ts';
import { message, type Text } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import { characterOf } from '../../protocol/key-codes.ts';
import { actionsOf, type Mapping } from '../../protocol/key-map.ts';
import type { PanelUse } from '../../protocol/stage.ts';
import type { ButtonHints } from '../../sdk/cabinet.ts';

const NAMES: Readonly<Record<string, Text>> = {
  None: message('mapping-key-nothing'),
  Click: message('mapping-key-click'),
  RightClick: message('mapping-key-right-click'),
  Pointer: message('mapping-key-pointer'),
  Space: message('mapping-key-space'),
  Enter: message('mapping-key-enter'),
  Escape: message('mapping-key-escape'),
  Shift: message('mapping-key-shift'),
  Control: message('mapping-key-control'),
  Alt: message('mapping-key-alt'),
  Tab: message('mapping-key-tab'),
  Backspace: message('mapping-key-backspace'),
  ArrowUp: message('mapping-key-up'),
  ArrowDown: message('mapping-key-down'),
  ArrowLeft: message('mapping-key-left'),
  ArrowRight: message('mapping-key-right'),
};

export function actionName(action: string): string {
  if (action.startsWith('Numpad')) return text('mapping-key-numpad', { digit: action.slice(-1) });
  const name = NAMES[action.replace(/^(Shift|Control|Alt).*/, '$1')];
  return name ? textOf(name) : (characterOf(action)?.toUpperCase() ?? action);
}

export const actionsText = (actions: readonly string[]): string =>
  (actions.length > 0 ? actions : ['None'])
    .map(actionName)
    .reduce((first, second) => text('mapping-two-actions', { first, second }));

/** Up, left, down, right, which is how W A S D is said. */
export function stickText(keys: Mapping['keys'], player: Player): string {
  const [up = [], down = [], left = [], right = []] = DIRECTIONS.map((way) => actionsOf(keys, player, way));
  const first = [up, left, down, right].flatMap((actions) => actions.slice(0, 1));
  return first.some((key) => key.startsWith('Arrow')) ? text('mapping-arrows') : first.map(actionName).join(' ');
}

/** A game's own screens say "press Z", so the button bar says which button that is. */
export function keyHints({ keys }: Mapping, use: PanelUse): ButtonHints {
  if (use === 'pointer') return { stick: text('mapping-pointer'), a: actionName('Click'), b: actionName('RightClick') };
  if (use !== 'keys') return {};
  const isWorthNaming = (button: (typeof ACTION_BUTTONS)[number]) =>
    keys?.p1?.[button] !== undefined || !EXTRA_BUTTONS.some((extra) => extra === button);
  const named = ACTION_BUTTONS.filter(isWorthNaming).flatMap((button) =>
    actionsOf(keys, 1, button)
      .slice(0, 1)
      .map((action) => [button, actionName(action)]),
  );
  return { stick: stickText(keys, 1), ...Object.fromEntries(named) };
}
