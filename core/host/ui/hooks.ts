import { useCallback, useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useUi } from './context.ts';
import type { Handlers, Hints } from './layers.ts';

let layersMade = 0;

/** Gives this component the controls, until a later one takes them, and names them in the button bar. */
export function useControls(handlers: Handlers, hints: Hints): void {
  const { layers } = useUi();
  const [order] = useState(() => layersMade++);
  useLayoutEffect(() => layers.add({ order, handlers, hints }));
}

/** The answer to a call: undefined at first, and the last one while a new one is on its way. */
export function useAnswer<T>(
  ask: () => Promise<T>,
  inputs: readonly unknown[],
): [answer: T | undefined, askAgain: () => void] {
  const { notices } = useUi();
  const [answer, setAnswer] = useState<T>();
  const [round, setRound] = useState(0);
  useLayoutEffect(() => {
    let wanted = true;
    ask().then((value) => wanted && setAnswer(() => value), notices.showError);
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);
  return [answer, useCallback(() => setRound((last) => last + 1), [])];
}

/** Counts up at an interval. Cheaper than a CSS animation, which keeps the compositor awake. */
export function useBeat(intervalMs: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => last + 1), intervalMs);
    return () => clearInterval(timer);
  }, [intervalMs]);
  return beat;
}

export const wrapped = (index: number, length: number): number => ((index % length) + length) % length;

export const classes = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');
