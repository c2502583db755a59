import { spokenTag, text } from '../../messages/text.ts';

/** As "2nd in Standard". Fluent's bundle selects only by cardinal forms, so it is told the ordinal one. */
export function placeText(rank: number, table: string): string {
  const ordinal = new Intl.PluralRules(spokenTag(), { type: 'ordinal' }).select(rank);
  return text('scores-place', { rank, ordinal, table });
}
