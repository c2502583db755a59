import './keyboard.css';
import type { ComponentChildren } from 'preact';
import { useUi } from './context.ts';
import { classes, wrapped } from './hooks.ts';
import type { Handlers } from './layers.ts';

export interface GridCell {
  readonly face: ComponentChildren;
  readonly name: string;
  /** In columns. Default: 1. */
  readonly span?: number;
  readonly tone?: string | undefined;
  /** A click selects it and does not press it. */
  readonly selectable?: boolean;
  press(): unknown;
}

interface Props {
  readonly cells: readonly GridCell[];
  readonly columns: number;
  readonly focus: number;
  setFocus(index: number): void;
}

/** The controls that move about a grid, with wrapping, and press its cells. */
export function gridHandlers({ cells, columns, focus, setFocus }: Props): Handlers {
  const slots = cells.flatMap((cell, index) => Array<number>(cell.span ?? 1).fill(index));
  const total = Math.ceil(slots.length / columns) * columns;
  const along = (by: number) => () => setFocus(wrapped(focus + by, cells.length));
  const across = (by: number) => () =>
    setFocus(slots[wrapped(slots.indexOf(focus) + by * columns, total)] ?? cells.length - 1);
  return {
    left: along(-1),
    right: along(1),
    next: along(1),
    up: across(-1),
    down: across(1),
    a: () => cells[focus]?.press(),
  };
}

/** A key with a word on it. Its name is the same in every language. */
export const wordCell = (name: string, face: string, span: number, press: () => unknown): GridCell => ({
  name,
  face,
  span,
  press,
  tone: name === 'Done' ? 'word primary' : 'word',
});

export function KeyGrid({ cells, columns, focus, setFocus }: Props) {
  const { layers } = useUi();
  // A selection must outlast the mouse's way over other cells to the button bar.
  const followsMouse = !cells.some(({ selectable }) => selectable);
  const click = (index: number) => {
    const cell = cells[index];
    setFocus(index);
    layers.act(cell?.selectable ? 'right' : 'a', () => cell?.selectable || cell?.press());
  };
  return (
    <div class="key-grid" style={{ '--columns': columns }}>
      {cells.map(({ face, name, span = 1, tone }, index) => (
        <span
          class={classes('cell', tone, index === focus && 'focus')}
          data-key={name}
          style={{ gridColumn: `span ${span}` }}
          onPointerMove={() => followsMouse && setFocus(index)}
          onClick={() => click(index)}
        >
          {face}
        </span>
      ))}
    </div>
  );
}
