import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Edge, switchKey } from '../../input/signals.ts';
import type { Target } from '../../input/targets.ts';
import { useInput } from '../input/context.ts';
import { useUi } from '../ui/context.ts';
import { useControls } from '../ui/hooks.ts';
import type { Hints } from '../ui/layers.ts';

const SECOND_MS = 1000;
/** Longer than any press, or any coin's pulse. */
export const HOLD_MS = 1200;

function useLatest<T>(value: T) {
  const latest = useRef(value);
  latest.current = value;
  return latest;
}

/** Gives this component every edge, and the menus none, for as long as it is shown. */
export function useCapture(listener: (edge: Edge) => void): void {
  const input = useInput();
  const latest = useLatest(listener);
  useLayoutEffect(() => {
    input.changeScreen();
    return input.edges.capture((edge) => latest.current(edge));
  }, [input, latest]);
}

/** Hears what people press, whether or not the edges are captured. */
export function usePresses(listener: (edge: Edge) => void): void {
  const input = useInput();
  const latest = useLatest(listener);
  useLayoutEffect(
    () => input.onEdge((edge) => input.wiring.peek().isPress(edge) && latest.current(edge)),
    [input, latest],
  );
}

/** Calls back when the switch that was pressed last works such targets, and has been held for a time. */
export function useHold(
  milliseconds: number,
  isWanted: (targets: readonly Target[]) => boolean,
  callback: () => void,
): void {
  const input = useInput();
  const [last, setLast] = useState<Edge>();
  usePresses(setLast);
  const isHeld = last && input.edges.closed.value.some((edge) => switchKey(edge) === switchKey(last));
  useDelay(
    milliseconds,
    isHeld && isWanted(input.wiring.value.targets(last.device, last.signal)) ? last : null,
    callback,
  );
}

/** The hints of a page that takes every edge, where Service and Test do not do their usual work. */
export function useCaptureHints(forStick: Hints, forDoor: Hints, onBack?: () => void): void {
  const { layers } = useUi();
  useControls({ b: onBack }, layers.doorButtons.value ? { next: '', a: '', ...forDoor } : forStick);
}

/** Calls back after a time, which begins again when `key` changes. A null key waits for nothing. */
export function useDelay(milliseconds: number, key: unknown, callback: () => void): void {
  const latest = useLatest(callback);
  useLayoutEffect(() => {
    if (key === null) return undefined;
    const timer = setTimeout(() => latest.current(), milliseconds);
    return () => clearTimeout(timer);
  }, [milliseconds, key, latest]);
}

/** The seconds left until `onZero`. The count begins again when `key` changes. */
export function useCountdown(seconds: number, key: unknown, onZero: () => void): number {
  const [count, setCount] = useState({ key, left: seconds });
  const left = count.key === key ? count.left : seconds;
  useDelay(SECOND_MS, `${key} ${left}`, () => (left > 1 ? setCount({ key, left: left - 1 }) : onZero()));
  return left;
}
