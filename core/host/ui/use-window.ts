import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** The run of rows that fits in an element and holds the focus. Only these are drawn, so a list can be any length. */
export function useWindow(
  list: RefObject<HTMLElement | null>,
  length: number,
  focus: number,
): { first: number; count: number } {
  const [count, setCount] = useState<number | null>(null);
  const first = useRef(0);
  const filled = useRef(0);
  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const measure = () => {
      const rowHeight = element.querySelector<HTMLElement>('[data-row]')?.offsetHeight;
      if (rowHeight) setCount(Math.max(1, Math.floor(element.clientHeight / rowHeight)));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [list, length]);
  // One row is drawn first, to measure.
  if (count === null) return { first: focus, count: 1 };
  // A list that shrinks is not pulled down to fill the space, which would move the row that is being changed.
  const last = filled.current === count ? focus : Math.min(focus, length - count);
  filled.current = count;
  first.current = Math.max(0, Math.min(Math.max(first.current, focus - count + 1), last));
  return { first: first.current, count };
}
