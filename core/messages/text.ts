import { signal } from '@preact/signals-core';
import { Catalogue } from './catalogue.ts';
import { ENGLISH } from './generated/english.ts';
import { type MessageKey, message, type Text, type ValuesOf } from './message.ts';

/** A tag such as `pt-BR`, and its messages. English needs none, and stands in for each one that is missing. */
export interface Language {
  readonly tag: string;
  readonly source: string;
}

export const ENGLISH_TAG = 'en';

const english = /* @__PURE__ */ new Catalogue(ENGLISH_TAG, ENGLISH);
/** A signal, so that whatever shows a text is drawn again in a new language. */
const spoken = /* @__PURE__ */ signal(english);

export const catalogueOf = ({ tag, source }: Language): Catalogue =>
  tag === ENGLISH_TAG ? english : new Catalogue(tag, source);

/** For a page. The service goes on in English, for its log and the command line. */
export function speak(language: Language): void {
  spoken.value = catalogueOf(language);
}

export const spokenTag = (): string => spoken.value.locale;

export const isMessageKey = (key: unknown): key is MessageKey => english.format(String(key)) !== undefined;

export function textIn(catalogue: Catalogue, shown: Text): string {
  if (typeof shown === 'string') return shown;
  if (!('key' in shown)) return shown.map((line) => textIn(catalogue, line)).join('\n');
  const values = Object.fromEntries(
    Object.entries(shown.values ?? {}).map(([name, value]) => [
      name,
      typeof value === 'number' ? value : textIn(catalogue, value),
    ]),
  );
  return catalogue.format(shown.key, values) ?? english.format(shown.key, values) ?? shown.key;
}

export const textOf = (shown: Text): string => textIn(spoken.value, shown);

/** The sentence for a key. Call it where the text is shown, and not at import time, so that it follows the language. */
export function text<Key extends MessageKey>(key: Key, ...values: ValuesOf<Key>): string {
  return textOf(message(key, ...values));
}

/** Undefined unless these words are the key's English. A game's own words can stand where the cabinet has a key. */
export const translationOf = (key: string, words: string): string | undefined =>
  english.format(key) === words ? spoken.value.format(key) : undefined;
