import { messageOf } from '../../refusal.ts';
import { useWatched } from '../operator/use-watched.ts';

/** What the system said, or why it cannot say. It has neither at first. */
export interface Reading<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Follows something that other programs can change too, such as whether a cable is in. */
export function useReading<Value>(ask: () => Promise<Value>): Reading<Value> {
  const read = () =>
    ask().then(
      (value) => ({ value }),
      (error) => ({ problem: messageOf(error) }),
    );
  return useWatched<Reading<Value>>(read) ?? {};
}

export const isPending = (reading: Reading<unknown>): boolean => Object.keys(reading).length === 0;
