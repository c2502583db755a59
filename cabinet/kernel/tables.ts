import { stringify } from 'csv-stringify/sync';

export type Rows = readonly (readonly (string | number)[])[];

/** Columns lined up for a terminal, with numbers to the right. The first row is the heading. */
export function textTable(rows: Rows): string {
  const cells = rows.map((row) => row.map((cell) => String(cell).replace(/\p{Cc}/gu, ' ')));
  const columns = (rows[0] ?? []).map((_, column) => ({
    width: cells.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    numeric: rows.slice(1).every((row) => typeof row[column] === 'number'),
  }));
  const line = (row: string[]) =>
    columns.map(({ width, numeric }, column) => (row[column] ?? '')[numeric ? 'padStart' : 'padEnd'](width));
  return cells.map((row) => `${line(row).join('  ').trimEnd()}\n`).join('');
}

/**
 * Text that a spreadsheet would take for a formula gets a leading apostrophe. Numbers stay numbers.
 * Excel reads accents only after a byte order mark, which a script that reads plain ASCII is spared.
 */
export function csvTable(rows: Rows, { alwaysMarked = false } = {}): string {
  const asText = (text: string) => ({ value: text, escape_formulas: true });
  const csv = stringify(rows as unknown[][], { cast: { string: asText } });
  return alwaysMarked || /\P{ASCII}/u.test(csv) ? `\ufeff${csv}` : csv;
}
