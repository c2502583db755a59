import { message, type Text } from '#core/messages/message.ts';
import { choicesOf, type Field } from '#core/settings/field.ts';
import { listed } from './suggestion.ts';

const KEYS_SHOWN = 4;
const LONGEST_QUOTED = 60;
const KINDS = {
  color: 'allowed-color',
  clock: 'allowed-clock',
  picture: 'allowed-picture',
  object: 'allowed-object',
  array: 'allowed-array',
  boolean: 'allowed-boolean',
  integer: 'allowed-integer',
  number: 'allowed-number',
  string: 'allowed-string',
} as const;

export const shortened = (words: string): string =>
  words.length > LONGEST_QUOTED ? `${words.slice(0, LONGEST_QUOTED)}…` : words;

export const quoted = (value: unknown): string => shortened(String(JSON.stringify(value)));

/** Limits are written as they would be typed, without thousands separators. */
function withLimits(plain: Text, field: Field): Text {
  const { minimum, maximum, multipleOf, minLength = 0, maxLength, minItems = 0, maxItems, pattern, properties } = field;
  let kind = plain;
  if (minimum !== undefined) kind = message('allowed-from', { kind, minimum: `${minimum}` });
  if (maximum !== undefined) kind = message('allowed-up-to', { kind, maximum: `${maximum}` });
  if (multipleOf !== undefined) kind = message('allowed-steps', { kind, step: `${multipleOf}` });
  if (maxLength !== undefined) kind = message('allowed-length', { kind, least: `${minLength}`, most: `${maxLength}` });
  if (maxItems !== undefined) kind = message('allowed-items', { kind, least: `${minItems}`, most: `${maxItems}` });
  else if (minItems > 0) kind = message('allowed-items-from', { kind, least: `${minItems}` });
  if (pattern !== undefined) kind = message('allowed-pattern', { kind, pattern });
  if (!properties) return kind;
  return message('allowed-keys', { kind, keys: Object.keys(properties).slice(0, KEYS_SHOWN).join(', ') });
}

/** What a field accepts, to follow "It must be". Undefined for one that names no type. */
export function allowedBy(field: Field & { const?: unknown }): Text | undefined {
  const choices = choicesOf(field)?.map((choice) => quoted(choice.const));
  if (choices) return message('allowed-choices', { choices: listed(choices) });
  if (field.const !== undefined) return quoted(field.const);
  if (field.format) return message(KINDS[field.format]);
  const [first, ...others] = [field.type ?? []].flat().map((type) => message(KINDS[type]));
  const kind = first && others.reduce((one, other) => message('allowed-either', { one, other }), first);
  return kind && withLimits(kind, field);
}
