import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { useUi } from './context.ts';
import { useControls } from './hooks.ts';
import { type GridCell, gridHandlers, KeyGrid, wordCell } from './key-grid.tsx';
import { Page } from './page.tsx';

const COLUMNS = 10;
const LETTERS = [
  { name: 'abc', keys: "abcdefghijklmnopqrstuvwxyz.,'-0123456789" },
  { name: 'ABC', keys: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ!?:&0123456789' },
];
const KEYBOARDS = {
  prose: [...LETTERS, { name: '#+é', keys: '+×÷=*/()<>@#%$€£¥"_;áàâäçéèêëíñóôöøúüßå\n' }],
  /** For a password: it has every ASCII character, and keeps the spaces at either end. */
  exact: [...LETTERS, { name: '#+=', keys: '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~äöüßéèñç' }],
  address: [{ name: '123', keys: '1234567890./' }],
};

interface Props {
  readonly keys?: keyof typeof KEYBOARDS;
  readonly value: string;
  readonly maxLength: number;
  readonly help?: string | undefined;
  onDone(typed: string): void;
  onCancel(): void;
}

/** Edits text with an on-screen keyboard. */
export function TextEditor({ keys = 'prose', value, maxLength, help, onDone, onCancel }: Props) {
  const { layers } = useUi();
  const [{ before, after }, setText] = useState({ before: [...value], after: [] as string[] });
  const [caseIndex, setCaseIndex] = useState(0);
  const [focus, setFocus] = useState(0);
  const caret = useRef<HTMLElement>(null);
  useLayoutEffect(() => void caret.current?.scrollIntoView({ block: 'nearest' }));

  const cases = KEYBOARDS[keys];
  const length = before.length + after.length;
  const nextCase = (caseIndex + 1) % cases.length;
  const nextCaseName = cases[nextCase]?.name ?? '';
  const type = (character: string) => length < maxLength && setText({ before: [...before, character], after });
  const erase = () => {
    // With nothing left to delete, the same button leaves the page.
    if (length === 1) layers.screenChanged();
    return before.length > 0 && setText({ before: before.slice(0, -1), after });
  };
  const shift = () => setCaseIndex(nextCase);
  const typed = [...before, ...after].join('');
  const done = () => onDone(keys === 'exact' ? typed : typed.trim());
  const caretTo = (place: number) => () =>
    setText({ before: [...before, ...after].slice(0, place), after: [...before, ...after].slice(place) });

  const cells: GridCell[] = [
    ...[...(cases[caseIndex]?.keys ?? '')].map((key) => ({
      name: key,
      face: key === '\n' ? '¶' : key,
      press: () => type(key),
    })),
    ...(cases.length > 1 ? [wordCell(nextCaseName, nextCaseName, 2, shift)] : []),
    { name: 'Caret left', face: <span class="arrow left" />, press: caretTo(Math.max(0, before.length - 1)) },
    { name: 'Caret right', face: <span class="arrow right" />, press: caretTo(before.length + 1) },
    wordCell('Space', text('ui-space'), 3, () => type(' ')),
    wordCell('Delete', text('ui-delete'), 3, erase),
    wordCell('Cancel', text('ui-cancel'), 3, onCancel),
    wordCell('Clear', text('ui-clear'), 3, () => setText({ before: [], after: [] })),
    wordCell('Done', text('ui-done'), 4, done),
  ];
  const grid = { cells, columns: COLUMNS, focus, setFocus };
  useControls(
    { ...gridHandlers(grid), b: length === 0 ? onCancel : erase, c: shift, start: done, option: onCancel },
    {
      a: text('ui-type'),
      b: text(length === 0 ? 'ui-back' : 'ui-delete'),
      c: cases.length > 1 ? nextCaseName : undefined,
      start: text('ui-done'),
    },
  );
  return (
    <Page help={text('ui-characters-used', { length, maxLength, help: help ?? '' })}>
      <p class="text-field">
        {before.join('')}
        <i class="caret" ref={caret} />
        {after.join('')}
      </p>
      <KeyGrid {...grid} />
    </Page>
  );
}
