import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { useUi } from './context.ts';
import { useControls } from './hooks.ts';
import { type GridCell, gridHandlers, KeyGrid, wordCell } from './key-grid.tsx';
import { Page } from './page.tsx';

const COLUMNS = 10;
const CASES = [
  { name: 'abc', keys: "abcdefghijklmnopqrstuvwxyz.,'-0123456789" },
  { name: 'ABC', keys: 'ABCDEFGHIJKLMNOPQRSTUVWXYZ!?:&0123456789' },
  { name: '#+é', keys: '+×÷=*/()<>@#%$€£¥"_;áàâäçéèêëíñóôöøúüßå\n' },
] as const;

interface Props {
  readonly value: string;
  readonly maxLength: number;
  readonly help?: string | undefined;
  onDone(typed: string): void;
  onCancel(): void;
}

/** Edits text with an on-screen keyboard. */
export function TextEditor({ value, maxLength, help, onDone, onCancel }: Props) {
  const { layers } = useUi();
  const [{ before, after }, setText] = useState({ before: [...value], after: [] as string[] });
  const [caseIndex, setCaseIndex] = useState(0);
  const [focus, setFocus] = useState(0);
  const caret = useRef<HTMLElement>(null);
  useLayoutEffect(() => void caret.current?.scrollIntoView({ block: 'nearest' }));

  const length = before.length + after.length;
  const nextCase = (caseIndex + 1) % CASES.length;
  const nextCaseName = CASES[nextCase]?.name ?? '';
  const type = (character: string) => length < maxLength && setText({ before: [...before, character], after });
  const erase = () => {
    // With nothing left to delete, the same button leaves the page.
    if (length === 1) layers.screenChanged();
    return before.length > 0 && setText({ before: before.slice(0, -1), after });
  };
  const shift = () => setCaseIndex(nextCase);
  const done = () => onDone([...before, ...after].join('').trim());
  const caretTo = (place: number) => () =>
    setText({ before: [...before, ...after].slice(0, place), after: [...before, ...after].slice(place) });

  const cells: GridCell[] = [
    ...[...(CASES[caseIndex]?.keys ?? '')].map((key) => ({
      name: key,
      face: key === '\n' ? '¶' : key,
      press: () => type(key),
    })),
    wordCell(nextCaseName, nextCaseName, 2, shift),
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
    { a: text('ui-type'), b: text(length === 0 ? 'ui-back' : 'ui-delete'), c: nextCaseName, start: text('ui-done') },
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
