import { Catalogue } from '../../messages/catalogue.ts';
import { rehearse } from '../../messages/rehearsal.ts';

export type MessageValues = Readonly<Record<string, string | number | Message>>;

/** A text by its key and values, for rules to hand to a scene. */
export interface Message {
  readonly key: string;
  readonly values?: MessageValues;
}

/** Gives the sentence for a key, or for a message. A key that no catalogue has is shown as it is. */
export type Texts = (wanted: string | Message, values?: MessageValues) => string;

const FALLBACK = 'en';

export const message = (key: string, values?: MessageValues): Message => (values ? { key, values } : { key });

/** The stage's page is in the cabinet's language. A worker or a test has no page. */
const pageLanguage = (): string =>
  (globalThis as { document?: { documentElement: { lang: string } } }).document?.documentElement.lang || FALLBACK;

/** Does the slow parts now, so that no press waits for them. */
function prepared(language: string, source: string): Catalogue {
  const catalogue = new Catalogue(language, source);
  rehearse(language);
  // Asking for any key parses the source.
  catalogue.format('');
  return catalogue;
}

/** `sources` holds Fluent text by language. What `pt-BR` lacks comes from `pt`, and then from `en`. */
export function textsFrom(sources: Readonly<Record<string, string>>, language = pageLanguage()): Texts {
  const languages = new Set([language, language.replace(/-.*/, ''), FALLBACK]);
  const catalogues = [...languages].flatMap((each) => (sources[each] ? prepared(each, sources[each]) : []));
  const text: Texts = (wanted, values = {}) => {
    if (typeof wanted !== 'string') return text(wanted.key, wanted.values);
    const plain = Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, typeof value === 'object' ? text(value) : value]),
    );
    for (const catalogue of catalogues) {
      const sentence = catalogue.format(wanted, plain);
      if (sentence !== undefined) return sentence;
    }
    return wanted;
  };
  return text;
}
