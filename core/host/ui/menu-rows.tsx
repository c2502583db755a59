import './menu.css';
import { useEffect, useRef, useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { useUi } from './context.ts';
import { classes, useControls, wrapped } from './hooks.ts';
import type { Handlers, IntentEvent } from './layers.ts';
import type { Row } from './row.ts';
import { useWindow } from './use-window.ts';

export interface MenuControls {
  readonly onBack?: (() => unknown) | undefined;
  /** More controls, or others in place of the usual. */
  readonly handlers?: Handlers;
}

interface Props extends MenuControls {
  readonly rows: readonly Row[];
  readonly focus: number;
  setFocus(index: number): void;
  open(index: number): void;
}

/** A held stick or Service button turns whole pages of a long list after this many rows. */
const ROWS_BEFORE_PAGING = 15;

function verbFor(row: Row | undefined): string | undefined {
  if (row?.tone === 'primary') return row.label;
  return row?.open ? text('ui-open') : row?.step ? text('ui-change') : row?.pick && text('ui-select');
}

export function MenuRows({ rows, focus, setFocus, open, onBack, handlers }: Props) {
  const { layers } = useUi();
  const list = useRef<HTMLDivElement>(null);
  const { first, count } = useWindow(list, rows.length, focus);
  // Which way the Service button steps the value. Test goes from up to down to done.
  const [adjusting, setAdjusting] = useState<1 | -1 | null>(null);
  const nextAdjusting = adjusting === null ? 1 : adjusting === 1 && layers.doorButtons.value ? -1 : null;
  const row = rows[focus];
  useEffect(() => row?.whileSelected?.(), [row?.id]);

  // A mouse that only crosses rows, as on its way to the button bar, leaves the selection where it was.
  const beforeHover = useRef<number | null>(null);
  const hover = (index: number) => {
    const before = beforeHover.current ?? focus;
    moveTo(index);
    beforeHover.current = before;
  };
  const moveTo = (index: number) => {
    beforeHover.current = null;
    setAdjusting(null);
    setFocus(index);
  };
  const move = (by: number) => rows.length > 0 && moveTo(wrapped(focus + by, rows.length));
  const turnPage = (from: number, direction: number) =>
    moveTo(Math.max(0, Math.min(rows.length - 1, from + direction * count)));
  /** A held control stops at the end of the list, where a new press goes round. */
  const travel = (direction: 1 | -1, repeats: number) => {
    if (repeats > 0 && !rows[focus + direction]) return false;
    const pages = Math.ceil(repeats / ROWS_BEFORE_PAGING) - 1;
    return pages > 0 ? turnPage(focus, direction * pages) : move(direction);
  };
  const sideways = (direction: 1 | -1) => (event: IntentEvent) => {
    beforeHover.current = null;
    if (row?.step) return row.step(direction, event.repeats, false);
    return rows.length > count ? turnPage(focus, direction) : move(0);
  };
  const pick = (index: number) => {
    const picked = rows[index];
    beforeHover.current = null;
    if (picked?.open) return open(index);
    if (picked?.adjusts) return setAdjusting(nextAdjusting);
    return picked?.pick ? picked.pick() : picked?.step ? picked.step(1, 0, true) : false;
  };

  useControls(
    {
      up: ({ repeats }) => travel(-1, repeats),
      down: ({ repeats }) => travel(1, repeats),
      left: sideways(-1),
      right: sideways(1),
      next: ({ repeats }) => (adjusting ? row?.step?.(adjusting, repeats, false) : travel(1, repeats)),
      a: () => pick(focus),
      b: adjusting ? () => setAdjusting(null) : onBack,
      ...handlers,
    },
    {
      stick: text(row?.step ? 'ui-adjust' : 'ui-move'),
      next: adjusting ? text(adjusting > 0 ? 'ui-raise' : 'ui-lower') : undefined,
      a: adjusting ? text(nextAdjusting ? 'ui-turn-down' : 'ui-done') : verbFor(row),
      b: onBack && text('ui-back'),
    },
  );

  const arrow = (index: number, direction: 1 | -1) => {
    const step = rows[index]?.step;
    const onClick = (event: Event) => {
      event.stopPropagation();
      moveTo(index);
      layers.act('right', () => step?.(direction, 0, false));
    };
    return step && <span class={classes('arrow', direction < 0 ? 'left' : 'right')} onClick={onClick} />;
  };
  return (
    <div
      class={classes('menu', rows.some(({ step }) => step) && 'adjustable')}
      style={{ '--rows': rows.length }}
      ref={list}
      onPointerLeave={() => beforeHover.current !== null && moveTo(beforeHover.current)}
      onWheel={({ deltaY }) => layers.dispatch(deltaY > 0 ? 'down' : 'up')}
    >
      {rows.slice(first, first + count).map((shown, offset) => {
        const index = first + offset;
        const onClick = () => {
          setFocus(index);
          layers.act('a', () => pick(index));
        };
        return (
          <div
            data-row={shown.id}
            class={classes(
              'row',
              shown.tone,
              index === focus && 'focus',
              index === focus && adjusting !== null && 'adjusting',
            )}
            onPointerMove={() => index !== focus && hover(index)}
            onClick={onClick}
          >
            {shown.icon && <img src={shown.icon} alt="" />}
            <span class="label">{shown.label}</span>
            {shown.value !== undefined && <span class="value">{shown.value}</span>}
            {arrow(index, -1)}
            {arrow(index, 1)}
            {shown.open && <span class="opens" />}
          </div>
        );
      })}
      {row && <i class="highlight" style={{ transform: `translateY(${100 * (focus - first)}%)` }} />}
      {first > 0 && <span class="more arrow up" onClick={() => turnPage(first, -1)} />}
      {first + count < rows.length && <span class="more arrow down" onClick={() => turnPage(first + count - 1, 1)} />}
    </div>
  );
}
