import { Catalogue } from './catalogue.ts';
import { ENGLISH } from './generated/english.ts';
import { type MessageKey, message, type Text, type ValuesOf } from './message.ts';

const english = /* @__PURE__ */ new Catalogue('en', ENGLISH);

export function textOf(shown: Text): string {
  if (typeof shown === 'string') return shown;
  if (!('key' in shown)) return shown.map(textOf).join('\n');
  const values = Object.entries(shown.values ?? {}).map(([name, value]) => [
    name,
    typeof value === 'number' ? value : textOf(value),
  ]);
  return english.format(shown.key, Object.fromEntries(values)) ?? shown.key;
}

/** The sentence for a key. Call it where the text is shown, and not at import time, so that it follows the language. */
export function text<Key extends MessageKey>(key: Key, ...values: ValuesOf<Key>): string {
  return textOf(message(key, ...values));
}
