import { type Field, rowsOf } from '#core/settings/field.ts';

export interface Column {
  readonly name: string;
  readonly field: Field;
  readonly required: boolean;
}

/** An item read from a file, with where it stood. */
export interface PlacedItem {
  readonly place: string;
  readonly value: unknown;
}

export interface Imported {
  readonly items: readonly PlacedItem[];
  /** What could not be read as an item at all. */
  readonly problems: readonly string[];
  /** What was passed over, so that the operator can tell if it should not have been. */
  readonly notes: readonly string[];
  readonly pictures?: Record<string, string>;
}

export const titleOf = ({ name, field }: Column): string => field.title ?? name;

/** The items of a list as the rows of a table. A plain value is a table of one column. */
export function columnsOf(item: Field): Column[] {
  if (!item.properties) return [{ name: item.title ?? 'value', field: item, required: true }];
  return rowsOf(item).map(([name, field]) => ({ name, field, required: item.required?.includes(name) ?? false }));
}

export function itemFrom(item: Field, cells: readonly (readonly [Column, unknown])[]): unknown {
  return item.properties ? Object.fromEntries(cells.map(([{ name }, value]) => [name, value])) : cells[0]?.[1];
}
