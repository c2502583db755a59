import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { MOST_ACTIONS } from '../../protocol/key-map.ts';
import { useControls } from '../ui/hooks.ts';
import { type GridCell, gridHandlers, KeyGrid, wordCell } from '../ui/key-grid.tsx';
import { Page } from '../ui/page.tsx';
import { actionName, actionsText } from './key-names.ts';

const COLUMNS = 12;
const prefixed = (prefix: string, characters: string) => [...characters].map((character) => prefix + character);

/** Each row fills the grid's width. */
const ROWS = [
  ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'],
  ['Space', 'Enter', 'Escape', 'ShiftLeft', 'ControlLeft', 'AltLeft'],
  [...prefixed('Digit', '1234567890'), 'Minus', 'Equal'],
  [...prefixed('Key', 'QWERTYUIOP'), 'BracketLeft', 'BracketRight'],
  [...prefixed('Key', 'ASDFGHJKL'), 'Semicolon', 'Quote', 'Backslash'],
  [...prefixed('Key', 'ZXCVBNM'), 'Comma', 'Period', 'Slash', 'Backquote', 'Tab'],
  ['Backspace', 'Click', 'RightClick', 'Pointer'],
];

interface Props {
  readonly actions: readonly string[];
  choose(actions: readonly string[]): void;
  close(): void;
}

/** A keyboard on the screen, from which to choose what a control does. */
export function KeyPicker({ actions, choose, close }: Props) {
  const [adding, setAdding] = useState(false);
  const take = (chosen: readonly string[]) => {
    choose(chosen);
    close();
  };
  const cellOf = (action: string, span: number): GridCell => ({
    name: action,
    face: actionName(action),
    span,
    tone: `${actionName(action).length > 1 ? 'word' : ''} ${actions.includes(action) ? 'primary' : ''}`,
    press: () => take(adding ? [...new Set([...actions, action])].slice(-MOST_ACTIONS) : [action]),
  });
  const cells = [
    ...ROWS.flatMap((row) => row.map((action) => cellOf(action, COLUMNS / row.length))),
    wordCell('None', actionName('None'), COLUMNS / 3, () => take([])),
    {
      ...wordCell('Add', text('mapping-add'), COLUMNS / 3, () => setAdding(!adding)),
      tone: adding ? 'word primary' : 'word',
    },
    wordCell('Back', text('ui-back'), COLUMNS / 3, close),
  ];
  const [focus, setFocus] = useState(() =>
    Math.max(
      0,
      cells.findIndex(({ name }) => name === actions[0]),
    ),
  );
  const grid = { cells, columns: COLUMNS, focus, setFocus };
  useControls(
    { ...gridHandlers(grid), b: close },
    { stick: text('ui-move'), a: text('ui-select'), b: text('ui-back') },
  );
  return (
    <Page help={text(adding ? 'mapping-adding' : 'mapping-now', { actions: actionsText(actions) })}>
      <KeyGrid {...grid} />
    </Page>
  );
}
