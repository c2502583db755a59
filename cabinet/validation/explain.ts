import type { ErrorObject } from 'ajv';
import { message, type Text } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import { type Field, isValues, type Path, totalProblem } from '#core/settings/field.ts';
import { allowedBy, quoted, shortened } from './allowed.ts';
import { suggestion } from './suggestion.ts';

export interface Problem {
  readonly path: Path;
  readonly message: Text;
}

/** Past this, the rest are not worked out. */
export const MOST_PROBLEMS = 1000;
const PROBLEMS_SHOWN = 20;

/** As a sentence, for what only the command line prints. */
export const suggest = (name: string, known: readonly string[]): string => textOf(suggestion(name, known));

/** The index of the first item that repeats an earlier one, or -1. ajv's own check compares every pair of objects. */
export function repeatIn(items: readonly unknown[]): number {
  const sorted = (_key: string, value: unknown) =>
    isValues(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  const seen = new Set<string>();
  return items.findIndex((item) => seen.size === seen.add(JSON.stringify(item, sorted)).size);
}

function whyNotAllowed({ keyword, data, message: rule = '' }: ErrorObject, field: Field): Text {
  if (keyword === 'minLength' && data === '') return message('problem-empty');
  const [value, allowed] = [quoted(data), allowedBy(field)];
  if (!allowed || keyword === 'exclusiveMinimum' || keyword === 'maxProperties')
    return message('problem-other', { value, rule });
  if (field.type === 'string' && typeof data === 'number') return message('problem-needs-quotes', { value, allowed });
  const [problem, explanation] = [message('problem-not-allowed', { value, allowed }), field.description];
  return keyword === 'pattern' && explanation ? message('problem-explained', { problem, explanation }) : problem;
}

function problemOf(error: ErrorObject): Problem {
  const { keyword, instancePath, params, parentSchema } = error;
  const [field, list] = [parentSchema as Field, error.data as unknown[]];
  const path = instancePath
    .split('/')
    .slice(1)
    .map((part) => (/^\d+$/.test(part) ? Number(part) : part));
  switch (keyword) {
    case 'additionalProperties': {
      const name = params.additionalProperty;
      const help = suggestion(name, Object.keys(field.properties ?? {}));
      return { path: [...path, name], message: message('problem-unknown-key', { suggestion: help }) };
    }
    case 'required': {
      const allowed = allowedBy(field.properties?.[params.missingProperty] ?? {});
      const why = allowed ? message('problem-missing', { allowed }) : message('problem-missing-any');
      return { path: [...path, params.missingProperty], message: why };
    }
    case 'uniqueItems': {
      const repeat = repeatIn(list);
      return { path: [...path, repeat], message: message('problem-repeat', { value: quoted(list[repeat]) }) };
    }
    case 'minItems':
      return { path, message: message('problem-list-short', { least: params.limit }) };
    case 'maxItems':
      return { path, message: message('problem-list-full', { most: params.limit, count: list.length }) };
    case 'x-total':
      return { path, message: (field['x-total'] && totalProblem(field['x-total'], error.data)) ?? '' };
    default:
      return { path, message: whyNotAllowed(error, field) };
  }
}

/** Turns ajv's errors into one sentence for each place. */
export function explain(errors: readonly ErrorObject[]): Problem[] {
  const telling = errors
    .filter(({ schemaPath, keyword }) => !/\/oneOf\/\d+\/const$/.test(schemaPath) && keyword !== 'propertyNames')
    .slice(0, MOST_PROBLEMS);
  return [...new Map(telling.map(problemOf).map((problem) => [JSON.stringify(problem), problem])).values()];
}

export const atPlace = (place: string, problem: Text): Text =>
  place ? message('problem-at', { place, problem }) : problem;

/** A problem after its path, as a file or a command spells that. */
export function placedProblem({ path, message: problem }: Problem): Text {
  const parts = path.map((part) => (typeof part === 'number' ? `[${part}]` : `.${shortened(part)}`));
  return atPlace(parts.join('').replace(/^\./, ''), problem);
}

/** As a sentence, for what only the command line prints. */
export const problemText = (problem: Problem): string => textOf(placedProblem(problem));

/** As many lines as somebody will read, and then how many more there are. */
export function firstProblems(lines: readonly Text[]): Text[] {
  const count = lines.length - PROBLEMS_SHOWN;
  if (count <= 0) return [...lines];
  const more = lines.length >= MOST_PROBLEMS ? message('problem-many-more') : message('problem-more', { count });
  return [...lines.slice(0, PROBLEMS_SHOWN), more];
}
