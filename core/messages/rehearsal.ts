import { Catalogue } from './catalogue.ts';

const PLURAL_AND_NUMBER = 'count = { $n ->\n [one] one\n *[other] { $n }\n}';

/** A page's first plural and first number take longer than a frame. Call this while nobody is waiting. */
export function rehearse(language: string): void {
  new Catalogue(language, PLURAL_AND_NUMBER).format('count', { n: 2 });
}
