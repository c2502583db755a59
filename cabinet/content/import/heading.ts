import { Refusal } from '#core/refusal.ts';
import type { Field } from '#core/settings/field.ts';
import { loosely } from './cells.ts';
import { type Column, titleOf } from './item-shape.ts';
import type { TextRecord } from './records.ts';

/** A heading may stand this far down, below a title. */
const HEADING_WITHIN = 10;
const ROWS_TO_COMPARE = 3;
const COMMON_HEADINGS = /^(word|translation|meaning|term|definition|question|answer|front|back|opposite)s?\d?$/;
const LANGUAGES = 'ar ca cs cy da de el en es fi fr ga he hi hu it ja ko la nl no pl pt ro ru sv tr uk vi zh'.split(
  ' ',
);

/** What the operator has said of the first line, which settles any doubt. */
export type FirstLine = 'heading' | 'item';

export interface Heading extends TextRecord {
  /** The column of each cell. Undefined where the list has none of that name. */
  readonly order: readonly (Column | undefined)[];
}

/** Finds the column that a heading names. The list's own title can head its first column. */
function columnFinder(list: Field, columns: readonly Column[]): (heading: string) => Column | undefined {
  const names = new Map(
    columns.flatMap((column) => [column.name, titleOf(column)].map((name) => [loosely(name), column] as const)),
  );
  const [only, ...others] = columns.filter(({ required }) => required);
  return (heading) =>
    names.get(loosely(heading)) ??
    (loosely(heading) === loosely(list.title ?? '-') && others.length === 0 ? only : undefined);
}

const filledIn = ({ cells }: TextRecord) => cells.filter(Boolean).length;

/** A line that names the list's own columns. Below the top it counts only if all above it is titles, and no item. */
function namedHeading(
  records: readonly TextRecord[],
  list: Field,
  columns: readonly Column[],
  isItem: (record: TextRecord) => boolean,
): Heading | undefined {
  const find = columnFinder(list, columns);
  for (const [index, record] of records.slice(0, HEADING_WITHIN).entries()) {
    const order = record.cells.map(find);
    const named = new Set(order.filter(Boolean));
    const namesAllRequired = columns.every((column) => !column.required || named.has(column));
    // A lone word further down is an item, whatever it says.
    if (named.size > 1 || (index === 0 && named.size === 1 && filledIn(record) === 1 && namesAllRequired))
      return { ...record, order };
    if (filledIn(record) > 1 && isItem(record)) break;
  }
  return undefined;
}

/** As "English, French" or "Question, Answer", which people write over pairs. */
function readsAsHeading({ cells }: TextRecord): boolean {
  const names = LANGUAGES.flatMap((code) =>
    ['en', code].map((locale) => loosely(new Intl.DisplayNames(locale, { type: 'language' }).of(code) ?? code)),
  );
  return cells.map(loosely).every((cell) => COMMON_HEADINGS.test(cell) || names.includes(cell));
}

const isCapitalised = ({ cells }: TextRecord) => cells.every((cell) => /^\p{Lu}/u.test(cell));

export function headingOf(
  file: string,
  records: readonly TextRecord[],
  list: { field: Field; columns: readonly Column[]; isItem(record: TextRecord): boolean },
  firstLine?: FirstLine,
): Heading | undefined {
  const [first, ...rest] = records;
  if (!first || firstLine === 'item') return undefined;
  const named = namedHeading(records, list.field, list.columns, list.isItem);
  if (named) return named;
  const ownWords = { ...first, cells: first.cells.slice(0, list.columns.length), order: list.columns };
  if (firstLine === 'heading') return ownWords;
  if (filledIn(first) < 2) return undefined;
  if (readsAsHeading(first) && !rest.slice(0, 1).some(readsAsHeading)) return ownWords;
  if (rest.length < ROWS_TO_COMPARE || !isCapitalised(first) || rest.some(isCapitalised)) return undefined;
  throw new Refusal(
    `${file}: line ${first.line}: "${first.cells.join(', ')}" may be a heading, since no other line has such capitals. ` +
      'Give --heading to leave it out, or --no-heading to import it.',
  );
}
