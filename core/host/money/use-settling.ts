import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { onTimer } from '../../input/schedule.ts';

/** Longer than a held control waits before it repeats. */
const SETTLE_MS = 1500;

/** Changes that show at once, and are stored only when they have stood for a moment or the page is left. */
export function useSettling<Draft extends object>(
  store: (draft: Draft) => unknown,
): [Draft | null, (change: Draft) => void] {
  const [draft, setDraft] = useState<Draft | null>(null);
  const settle = useRef(() => {});
  settle.current = async () => {
    if (!draft) return;
    await store(draft);
    setDraft((newest) => (newest === draft ? null : newest));
  };
  useLayoutEffect(() => (draft ? onTimer(SETTLE_MS, () => settle.current()) : undefined), [draft]);
  useLayoutEffect(() => () => void settle.current(), []);
  return [draft, (change) => setDraft((earlier) => ({ ...earlier, ...change }))];
}
