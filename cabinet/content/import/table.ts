import type { Field } from '#core/settings/field.ts';
import { quoted } from '../../validation/allowed.ts';
import { readTextFile } from '../../validation/json-file.ts';
import { likeliest } from '../../validation/suggestion.ts';
import { formProblems } from '../../validation/validate.ts';
import { valueOfCell } from './cells.ts';
import { type FirstLine, headingOf } from './heading.ts';
import { type Column, columnsOf, type Imported, itemFrom, type PlacedItem, titleOf } from './item-shape.ts';
import { recordsOf, type TextRecord } from './records.ts';

const CONTROL_CHARACTER = /(?!\n)\p{Cc}/u;

/** Reads a text or CSV file as the items of a list: one a line, with an optional heading that names the columns. */
export function importTable(file: string, list: Field, firstLine?: FirstLine): Imported {
  const item = list.items ?? {};
  const columns = columnsOf(item);
  const all = recordsOf(file, readTextFile(file), list.maxItems);
  const margin = all.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  const records = all.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
  const itemIn = (cells: readonly string[], order: readonly (Column | undefined)[]) => {
    const filled = columns.flatMap((column) => {
      const cell = cells[order.indexOf(column)];
      return cell ? [[column, valueOfCell(cell, column.field)] as const] : [];
    });
    return itemFrom(item, filled);
  };
  const isItem = ({ cells }: TextRecord) => formProblems(item, itemIn(cells, columns)).length === 0;
  const heading = headingOf(file, records, { field: list, columns, isItem }, firstLine);
  const order = heading?.order ?? columns;

  const [items, problems, notes]: [PlacedItem[], string[], string[]] = [[], [], []];
  for (const [index, name] of heading?.cells.entries() ?? []) {
    const [where, meant] = [`${file}: line ${heading?.line}:`, likeliest(name, columns.map(titleOf))];
    if (!name) continue;
    if (order[index] && order.indexOf(order[index]) < index)
      problems.push(`${where} The column ${quoted(name)} is there twice.`);
    else if (!order[index] && meant)
      problems.push(`${where} There is no column ${quoted(name)}. Did you mean "${meant}"?`);
    else if (!order[index])
      notes.push(`The column ${quoted(name)} is not one of ${list.title ?? 'the list'}, and was left out.`);
  }
  if (problems.length > 0) return { items, problems, notes };

  const layout = `A line holds: ${order.flatMap((column) => (column ? titleOf(column) : [])).join(', ')}.`;
  for (const { line, cells } of records) {
    const place = `${file}: line ${line}`;
    const cellOf = (column: Column) => cells[order.indexOf(column)] ?? '';
    const stray = cells.find((cell, index) => cell && !order[index] && !heading?.cells[index]);
    const missing = columns.find((column) => column.required && !cellOf(column));
    const isHeading =
      heading &&
      (line === heading.line ||
        (cells.length > 1 && cells.join() === heading.cells.join() && !isItem({ line, cells })));
    if (isHeading) notes.push(`Line ${line} was read as the heading.`);
    else if (heading && line < heading.line) notes.push(`Line ${line} is above the heading, and was left out.`);
    else if (cells.some((cell) => CONTROL_CHARACTER.test(cell)))
      problems.push(`${place}: There is a control character in it, which cannot be shown. Type the line again.`);
    else if (stray) problems.push(`${place}: ${quoted(stray)} has no column. ${layout}`);
    else if (missing) problems.push(`${place}: ${titleOf(missing)} is missing. ${layout}`);
    else items.push({ place, value: itemIn(cells, order) });
  }
  return { items, problems, notes };
}
