import dlv from 'dlv';
import type { Choice, Field } from '#schemas/generated/form.ts';
import { type Message, message } from '../messages/message.ts';

export type { Field };
export type Values = Record<string, unknown>;
export type Path = readonly (string | number)[];

export const isValues = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const rowsOf = (field: Field): [name: string, row: Field][] => Object.entries(field.properties ?? {});

export const valueAt = (values: unknown, path: Path): unknown => dlv(values as object, [...path]);

/** A copy with one value replaced. */
export function withValueAt<T>(values: T, [head, ...rest]: Path, value: unknown): T {
  if (head === undefined) return value as T;
  const child = withValueAt(valueAt(values, [head]), rest, value);
  return (Array.isArray(values) ? values.with(Number(head), child) : { ...values, [head]: child }) as T;
}

export function choicesOf(field: Field): Choice[] | undefined {
  return field.oneOf ?? field.enum?.map((value) => ({ const: value, title: String(value) }));
}

/** A page's rows are set, stored and locked one by one, unless they make sense only together. */
export function isPage(field: Field): boolean {
  return field.properties !== undefined && !field['x-total'] && !field['x-presets'];
}

/** Every field below a page that is set as a whole, with its path. */
export function leavesOf(field: Field, path: readonly string[] = []): { path: readonly string[]; field: Field }[] {
  return isPage(field) ? rowsOf(field).flatMap(([name, row]) => leavesOf(row, [...path, name])) : [{ path, field }];
}

/** The default where there is one, and otherwise the plainest value, as for a new item of a list. */
export function defaultOf(field: Field): unknown {
  if (field.properties) {
    const rows = Object.fromEntries(rowsOf(field).map(([name, row]) => [name, defaultOf(row)]));
    return { ...rows, ...(field.default as Values | undefined) };
  }
  if (field.default !== undefined) return field.default;
  const [firstChoice] = choicesOf(field) ?? [];
  if (firstChoice) return firstChoice.const;
  if (field.format === 'color') return '#808080';
  if (field.format === 'clock') return '00:00';
  return { boolean: false, string: '', array: [], object: {}, integer: field.minimum, number: field.minimum }[
    field.type ?? 'string'
  ];
}

type Total = NonNullable<Field['x-total']>;

export function totalOf({ product, per = 1 }: Total, values: unknown): number {
  const numbers = Object.values(values as Values).filter((value) => typeof value === 'number');
  return Math.floor(numbers.reduce((total, value) => (product ? total * value : total + value), product ? 1 : 0) / per);
}

/** Why a page of numbers breaks its `x-total`, or null. */
export function totalProblem(total: Total, values: unknown): Message | null {
  const [sum, { title, minimum, maximum }] = [totalOf(total, values), total];
  if (sum >= minimum && sum <= maximum) return null;
  const wanted = sum < minimum ? minimum : maximum;
  if (minimum !== maximum) return message(sum < wanted ? 'total-too-few' : 'total-too-many', { title, wanted, sum });
  return message(sum < wanted ? 'total-under' : 'total-over', {
    title,
    wanted,
    sum,
    difference: Math.abs(sum - wanted),
  });
}
