import { type ComponentChildren, createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { type MenuControls, MenuRows } from './menu-rows.tsx';
import { Page, Titled } from './page.tsx';
import type { Row } from './row.ts';
import { useFocus } from './use-focus.ts';

/** True where menus must work with the two coin-door buttons, which have no Back. */
export const NeedsBackRow = createContext(false);

/** After this, a menu shows the rows that it has, so that there is a way back. */
const LOADING_PATIENCE_MS = 3000;

interface Props extends MenuControls {
  readonly rows: readonly Row[];
  /** Shown above the rows. */
  readonly children?: ComponentChildren;
  /** The row to start on. */
  readonly initial?: number;
  /** Takes the place of the line of help. */
  readonly warning?: string | null;
  /** The rows are on their way, so a quick second press must not land on a row that is about to move. */
  readonly loading?: boolean;
  /** For a list that holds only the rows near the focus. */
  onFocus?(index: number): void;
}

export function Menu({ rows: given, children, initial = 0, warning, loading, onFocus, ...controls }: Props) {
  const { onBack } = controls;
  const rows =
    useContext(NeedsBackRow) && onBack
      ? [...given, { id: 'back', label: text('ui-back'), tone: 'muted', pick: onBack } as Row]
      : given;
  const [focus, setFocus] = useFocus(rows, initial);
  const [opened, setOpened] = useState<string>();
  const [gaveUp, setGaveUp] = useState(false);
  useEffect(() => {
    const timer = loading ? setTimeout(() => setGaveUp(true), LOADING_PATIENCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [loading]);
  useEffect(() => onFocus?.(focus), [focus, opened, loading]);

  const openedRow = rows.find(({ id }) => id === opened);
  if (openedRow?.open) return <Titled title={openedRow.label}>{openedRow.open(() => setOpened(undefined))}</Titled>;
  return (
    <Page help={warning ?? rows[focus]?.help} warning={Boolean(warning)}>
      {children}
      <MenuRows
        rows={loading && !gaveUp ? [] : rows}
        focus={focus}
        setFocus={setFocus}
        open={(index) => setOpened(rows[index]?.id)}
        {...controls}
      />
    </Page>
  );
}
