import { runInNewContext } from 'node:vm';
import { textOf } from '#core/messages/text.ts';
import { messageOf } from '#core/refusal.ts';
import { choicesOf, defaultOf, type Field, isPage, isValues, type Path, rowsOf } from '#core/settings/field.ts';
import { type Problem, suggest } from '../../validation/explain.ts';
import { formProblems } from '../../validation/validate.ts';
import type { NamedFiles } from './named-files.ts';

const MAX_PAGES_DEEP = 6;
const PATTERN_PATIENCE_MS = 5000;

interface Context {
  readonly named: NamedFiles;
  readonly problems: Problem[];
  /** Whether nothing at or below this path has a problem yet. */
  isSound(path: Path): boolean;
}

/** As `formProblems`, for a form that may hold a pattern which is invalid or never ends. */
export function valueProblems(form: Field, value: unknown): Problem[] {
  const check = () => formProblems(form, value);
  if (!JSON.stringify(form).includes('"pattern"')) return check();
  try {
    return runInNewContext('check()', { check }, { timeout: PATTERN_PATIENCE_MS });
  } catch (error) {
    return [{ path: [], message: `A pattern in its form cannot be used. ${messageOf(error)}` }];
  }
}

function* shapeProblems(field: Field): Generator<[key: string, message: string]> {
  const { type, minimum, maximum } = field;
  const choices = choicesOf(field);
  if (!choices && !type) yield ['type', 'This is missing. A row needs a type, an enum or a oneOf.'];
  if (!choices && (type === 'integer' || type === 'number'))
    for (const [key, limit] of Object.entries({ minimum, maximum }))
      if (limit === undefined) yield [key, 'This is missing. A stick needs both ends of a number.'];
  if (type === 'array' && !field.items) yield ['items', 'This is missing. A list needs the form of its items.'];
  if (field.properties && type !== 'object') yield ['type', 'A field with properties must be an "object".'];
  if (choices && new Set(choices.map((choice) => choice.const)).size < choices.length)
    yield [field.oneOf ? 'oneOf' : 'enum', 'A value is in the list twice.'];
  if (choices?.every((choice) => choice['x-freePlayOnly'])) yield ['oneOf', 'One choice must be there in coin mode.'];
  const ranges = [
    ['maximum', minimum, maximum],
    ['maxLength', field.minLength, field.maxLength],
    ['maxItems', field.minItems, field.maxItems],
    ['x-total', field['x-total']?.minimum, field['x-total']?.maximum],
  ] as const;
  for (const [key, least = Number.NaN, most = Number.NaN] of ranges)
    if (least > most) yield [key, `The most, ${most}, is less than the least, ${least}.`];
  for (const key of ['x-total', 'x-presets', 'x-layout'] as const)
    if (field[key] && !field.properties) yield [key, 'This belongs on an object with properties.'];
  const rows = Object.keys(field.properties ?? {});
  for (const name of (field.required ?? []).filter((required) => !rows.includes(required)))
    yield ['required', `There is no row "${name}". ${suggest(name, rows)}`];
  for (const name of rows.filter((row) => row in Object.prototype))
    yield ['properties', `The name "${name}" is reserved. Choose another.`];
}

function* valueChecks(field: Field, isStored: boolean): Generator<[at: Path, value: unknown]> {
  if (field.default !== undefined || (isStored && !isPage(field))) yield [['default'], defaultOf(field)];
  for (const [index, { values }] of (field['x-presets'] ?? []).entries())
    yield [['x-presets', index, 'values'], { ...(defaultOf(field) as object), ...values }];
  if (field.type && field.enum) for (const [index, value] of field.enum.entries()) yield [['enum', index], value];
}

/** Every field of a form by its dotted name, as `x-when` and `x-icon` write it. */
function namedRows(field: Field, prefix = ''): [string, Field][] {
  return rowsOf(field).flatMap(([name, row]) =>
    isValues(row) ? [[prefix + name, row] as [string, Field], ...namedRows(row, `${prefix}${name}.`)] : [],
  );
}

/** Finds what the form generator could not draw, and defaults, presets and conditions that do not fit. */
export function checkForm(form: Field, formPath: Path, { named, problems, isSound }: Context): void {
  const rows = new Map(namedRows(form));
  const isContent = formPath[0] === 'content';
  const known = [...rows.keys(), ...(formPath[0] === 'options' ? ['players'] : [])];
  const refer = (name: string, path: Path) =>
    known.includes(name) || !problems.push({ path, message: `There is no row "${name}". ${suggest(name, known)}` });

  const checkIcon = (icon: string | undefined, path: Path) => {
    const parts = [...(icon ?? '').matchAll(/\{([\w.-]+)\}/g)];
    for (const [, name = ''] of parts) refer(name, path);
    if (icon && parts.length === 0) named.picture(icon, path, problems);
  };

  const checkCondition = (condition: Record<string, unknown[]>, path: Path) => {
    for (const [name, values] of Object.entries(condition)) {
      const at = [...path, name];
      const rowPath = [...formPath, ...name.split('.').flatMap((part) => ['properties', part])];
      const row = refer(name, at) && isSound(rowPath) && rows.get(name);
      for (const [index, value] of values.entries())
        for (const { message } of row ? valueProblems(row, value) : [])
          problems.push({ path: [...at, index], message });
    }
  };

  const checkReferences = (field: Field, path: Path) => {
    checkIcon(field['x-icon'], [...path, 'x-icon']);
    for (const [index, choice] of (field.oneOf ?? []).entries())
      checkIcon(choice['x-icon'], [...path, 'oneOf', index, 'x-icon']);
    const when = field['x-when'] ?? {};
    if (!Array.isArray(when)) return checkCondition(when, [...path, 'x-when']);
    for (const [index, condition] of when.entries()) checkCondition(condition, [...path, 'x-when', index]);
  };

  const visit = (field: unknown, path: Path, depth: number, isStored: boolean): void => {
    if (!isValues(field)) return;
    if (depth > MAX_PAGES_DEEP)
      return void problems.push({ path, message: `This is too deep. A form can nest ${MAX_PAGES_DEEP} levels.` });
    const checked: Field = field;
    for (const [name, row] of isValues(field.properties) ? rowsOf(checked) : [])
      visit(row, [...path, 'properties', name], depth + 1, isStored);
    visit(field.items, [...path, 'items'], depth + 1, false);
    if (!isSound(path)) return;
    for (const [key, message] of shapeProblems(checked)) problems.push({ path: [...path, key], message });
    for (const [at, value] of isSound(path) ? valueChecks(checked, isStored) : []) {
      const cause =
        at[0] === 'default' && checked.default === undefined
          ? 'This is missing, and the plainest value does not fit. '
          : '';
      for (const problem of valueProblems(checked, structuredClone(value)))
        problems.push({ path: [...path, ...at, ...problem.path], message: cause + textOf(problem.message) });
    }
    checkReferences(checked, path);
  };

  if (!isContent && isSound(formPath) && !isPage(form))
    problems.push({ path: formPath, message: 'This must be an object with properties, and no x-total or x-presets.' });
  else visit(form, formPath, 0, !isContent);
}
