import type { ScoreColumn } from '#schemas/generated/manifest.ts';
import { dayOf } from '../credits/calendar.ts';
import { numberText } from '../messages/formats.ts';
import { spokenTag, text, translationOf } from '../messages/text.ts';
import type { ScoreBoard, ScoreEntry } from './table.ts';

export const NO_NAME = '???';
/** Every table starts with rank, name and score. Its own columns follow. */
export const [RANK, NAME, SCORE, OWN_COLUMNS] = [0, 1, 2, 3];

export type Cell = string | number;

export const cellText = (cell: Cell = ''): string => (typeof cell === 'number' ? numberText(cell) : cell);

/** A table as it is shown, saved and sorted. */
export interface Sheet {
  readonly headings: readonly { title: string; description?: string }[];
  readonly rows: readonly { id: string; cells: readonly Cell[] }[];
}

function cellOf(entry: ScoreEntry, { id, from }: ScoreColumn): Cell {
  const at = new Date(entry.at);
  if (from === 'date') return dayOf(at);
  if (from === 'time') return at.toTimeString().slice(0, 5);
  if (from !== 'game') return entry[from];
  return Object.hasOwn(entry.columns, id) ? (entry.columns[id] ?? '') : '';
}

export function sheetOf({ table, entries }: ScoreBoard): Sheet {
  return {
    headings: [
      { title: '#', description: text('scores-rank') },
      { title: text('scores-name') },
      { title: translationOf('scores-score', table.label) ?? table.label, description: text('scores-top-score') },
      ...table.columns,
    ],
    rows: entries.map((entry, index) => ({
      id: entry.id,
      cells: [index + 1, entry.name ?? NO_NAME, entry.score, ...table.columns.map((column) => cellOf(entry, column))],
    })),
  };
}

/** Names run upward, scores from the best, and counts and dates downward. */
export function sortedBy(sheet: Sheet, column: number): Sheet {
  const compare = (a: Cell = '', b: Cell = '') =>
    typeof a === 'number' && typeof b === 'number'
      ? a - b
      : String(a).localeCompare(String(b), spokenTag(), { numeric: true });
  const [by, direction] = column === SCORE ? [RANK, 1] : [column, column < SCORE ? 1 : -1];
  return { ...sheet, rows: sheet.rows.toSorted((a, b) => direction * compare(a.cells[by], b.cells[by])) };
}
