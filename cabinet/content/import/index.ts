import { statSync } from 'node:fs';
import { extname } from 'node:path';
import type { Text } from '#core/messages/message.ts';
import type { ContentItem } from '#core/protocol/content.ts';
import { Refusal } from '#core/refusal.ts';
import { type Field, valueAt } from '#core/settings/field.ts';
import { csvTable } from '../../kernel/tables.ts';
import { atPlace, firstProblems } from '../../validation/explain.ts';
import { readJsonFile } from '../../validation/json-file.ts';
import { formProblems } from '../../validation/validate.ts';
import { titledProblem } from '../titled-problem.ts';
import type { FirstLine } from './heading.ts';
import { columnsOf, type Imported, titleOf } from './item-shape.ts';
import { filesIn, importPictures, isPicture } from './picture-files.ts';
import { importTable } from './table.ts';

const WORKBOOKS = ['.xlsx', '.xls', '.ods', '.numbers'];

export interface NewContent {
  readonly value: unknown;
  readonly pictures: Record<string, string>;
  readonly notes: readonly string[];
}

function refuseIfAny(problems: readonly Text[]): void {
  if (problems.length === 0) return;
  throw new Refusal([...firstProblems(problems), 'Nothing was imported.']);
}

async function readItems(
  source: string,
  list: Field,
  kept: readonly unknown[],
  firstLine?: FirstLine,
): Promise<Imported> {
  const extension = extname(source).toLowerCase();
  const stats = statSync(source, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return importPictures(source, filesIn(source), list, kept);
  if (stats && isPicture(source)) return importPictures(source, [source], list, kept);
  if (WORKBOOKS.includes(extension))
    throw new Refusal(`${source}: this is a workbook. Save the sheet as "CSV UTF-8", and import that.`);
  if (extension !== '.json') return importTable(source, list, firstLine);
  const values = readJsonFile(source);
  if (!Array.isArray(values)) throw new Refusal(`${source}: this must be a JSON list.`);
  if (values.length > (list.maxItems ?? Infinity))
    throw new Refusal(`${source}: there are ${values.length} items, and the list holds ${list.maxItems} at most.`);
  return {
    items: values.map((value, index) => ({ place: `${source}: item ${index + 1}`, value })),
    problems: [],
    notes: [],
  };
}

/** What a file or folder makes of some content, in its place or added to it. Any problem refuses the whole. */
export async function importContent(
  source: string,
  { form, value: current }: ContentItem,
  add: boolean,
  firstLine?: FirstLine,
): Promise<NewContent> {
  if (form.type !== 'array') {
    if (add) throw new Refusal(`${form.title ?? 'This content'} is not a list, so nothing can be added to it.`);
    const value = readJsonFile(source);
    refuseIfAny(formProblems(form, value).map((problem) => atPlace(source, titledProblem(form, problem))));
    return { value, pictures: {}, notes: [] };
  }
  const kept = add ? (current as unknown[]) : [];
  const { items, problems, notes, pictures = {} } = await readItems(source, form, kept, firstLine);
  if (items.length + problems.length === 0) refuseIfAny([`${source}: there is nothing in it to import.`, ...notes]);
  const value = [...kept, ...items.map((item) => item.value)];
  const invalid = formProblems(form, value).map(({ path: [index, ...path], message }) => {
    const place = items[Number(index) - kept.length]?.place ?? source;
    return atPlace(place, titledProblem(form.items ?? {}, { path, message }));
  });
  refuseIfAny([...problems, ...invalid]);
  return { value, pictures, notes };
}

/** A list in the shape that `importContent` reads. */
export function contentAsCsv({ id, form, value }: ContentItem): string {
  const item = form.items;
  if (!item || !Array.isArray(value)) throw new Refusal(`${id} is not a list, so it can be exported only as JSON.`);
  const columns = columnsOf(item);
  const cellOf = (cell: unknown) => (typeof cell === 'number' ? cell : String(cell ?? ''));
  const rows = value.map((entry) =>
    columns.map(({ name }) => cellOf(item.properties ? valueAt(entry, [name]) : entry)),
  );
  return csvTable([columns.map(titleOf), ...rows], { alwaysMarked: true });
}
