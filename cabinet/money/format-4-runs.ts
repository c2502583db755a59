import type { Amounts } from '#core/credits/totals.ts';
import type { EndedRun, OpenRun } from './runs.ts';
import type { Tallies } from './tallies.ts';

// Format 4 kept no runs, so its books count as one, which is named after its first entry.

export const CARRIED_FORWARD = 'carried-forward';
const PREFIX = 'format 4: ';
const FOLDED = PREFIX + CARRIED_FORWARD;
const CAN_FALL = ['refunded', 'failures', 'earnings'];

const rising = (amounts: Amounts) => Object.entries(amounts).filter(([name]) => !CAN_FALL.includes(name));
/** Stands in for the number of entries, which folding has hidden. */
const sizeOf = (amounts: Amounts = {}): number => rising(amounts).reduce((sum, [, amount = 0]) => sum + amount, 0);

export function format4Run(firstEntry: string, tallies: Tallies): OpenRun {
  const entries = Math.max(1, sizeOf(tallies.totals('lifetime')));
  const clearedAfter = entries - sizeOf(tallies.totals('period'));
  return { id: PREFIX + firstEntry, entries, clearedAfter, sittings: [], file: PREFIX };
}

/** Books that have folded their first entry away are known by holding each day of the shorter ones. */
export function isSameRun(one: EndedRun, other: EndedRun): boolean {
  const [shorter, longer] = one.entries < other.entries ? [one, other] : [other, one];
  if (longer.id !== FOLDED || !shorter.id.startsWith(PREFIX)) return one.id === other.id;
  const daysOf = ({ tallies }: EndedRun) => Object.keys(tallies).filter((key) => key.startsWith('day/'));
  const [oldest = ''] = daysOf(longer).sort();
  return daysOf(shorter).every((day) => day < oldest || sizeOf(shorter.tallies[day]) <= sizeOf(longer.tallies[day]));
}
