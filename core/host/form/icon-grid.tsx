import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { useControls } from '../ui/hooks.ts';
import { type GridCell, gridHandlers, KeyGrid, wordCell } from '../ui/key-grid.tsx';
import type { Handlers } from '../ui/layers.ts';
import { Page } from '../ui/page.tsx';
import type { Row } from '../ui/row.ts';

/** The top row needs this many for its presets and Done. */
const FEWEST_COLUMNS = 6;
const PRESET_CELLS = 3;
/** Columns for each row of the grid. */
const SHAPE = { landscape: 1.8, portrait: 0.8 };

interface GridProps {
  readonly rows: readonly Row[];
  readonly preset: Row | undefined;
  readonly summary: string;
  /** The keypad's digits, which choose presets. */
  readonly shortcuts: Handlers;
  readonly problem: string | null;
  leave(): void;
}

/** A page of counts, drawn as a grid of their icons. */
export function IconGrid({ rows, preset, summary, shortcuts, problem, leave }: GridProps) {
  // It starts on the first count, past the presets and Done, where a press replaces nothing.
  const [focus, setFocus] = useState(preset ? PRESET_CELLS + 1 : 1);
  const shape = SHAPE[document.querySelector('#screen.portrait') ? 'portrait' : 'landscape'];
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(rows.length * shape)));
  const turn = (direction: 1 | -1) => () => preset?.step?.(direction, 0, true);
  const top: GridCell[] = [
    ...(preset
      ? [
          { name: 'Previous preset', face: <span class="arrow left" />, press: turn(-1) },
          { name: 'Preset', face: preset.value, span: columns - 4, tone: 'word', press: turn(1) },
          { name: 'Next preset', face: <span class="arrow right" />, press: turn(1) },
        ]
      : []),
    wordCell('Done', text('ui-done'), preset ? 2 : columns, leave),
  ];
  const icons = rows.map(
    ({ id, label, icon, value, step }): GridCell => ({
      name: id ?? label,
      selectable: true,
      tone: value === '0' ? 'counted none' : 'counted',
      face: (
        <>
          {icon ? <img src={icon} alt="" /> : label}
          <b>{value}</b>
        </>
      ),
      press: () => step?.(1, 0, true),
    }),
  );
  const grid = { cells: [...top, ...icons], columns, focus, setFocus };
  const row = rows[focus - top.length];
  useControls(
    { ...gridHandlers(grid), ...shortcuts, b: leave, c: () => row?.step?.(-1, 0, false) ?? Boolean(row) },
    {
      stick: text('ui-move'),
      a: text(row ? 'form-more' : 'ui-select'),
      c: row && text('form-fewer'),
      b: text('ui-back'),
    },
  );
  return (
    <Page
      help={problem ?? [summary, row?.label, (row ?? preset)?.help].filter(Boolean).join(' · ')}
      warning={Boolean(problem)}
    >
      <KeyGrid {...grid} />
    </Page>
  );
}
