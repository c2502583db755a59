import { useState } from 'preact/hooks';
import type { Row } from './row.ts';

/** The index of the selected row. It stays with its row when others come and go around it. */
export function useFocus(rows: readonly Row[], initial: number): [focus: number, setFocus: (index: number) => void] {
  const [{ index, id }, select] = useState<{ index: number; id?: string }>({ index: initial });
  const found = !id || rows[index]?.id === id ? -1 : rows.findIndex((row) => row.id === id);
  const focus = found >= 0 ? found : Math.max(0, Math.min(index, rows.length - 1));
  return [focus, (chosen) => select({ index: chosen, id: rows[chosen]?.id })];
}
