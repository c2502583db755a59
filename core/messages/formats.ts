import { withCommas } from './commas.ts';
import { ENGLISH_TAG, spokenTag } from './text.ts';

const MOST_DECIMALS = 3;

/** With exactly so many decimals, or else up to three. */
export function numberText(number: number, decimals?: number): string {
  if (spokenTag() === ENGLISH_TAG)
    return withCommas(
      decimals === undefined ? String(Number(number.toFixed(MOST_DECIMALS))) : number.toFixed(decimals),
    );
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals ?? MOST_DECIMALS };
  return number.toLocaleString(spokenTag(), digits);
}

/** The cabinet's English has the day before the month, and a 24-hour clock. */
export const dateFormat = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(spokenTag() === ENGLISH_TAG ? 'en-GB' : spokenTag(), options);
