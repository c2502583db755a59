import type { Player } from './controls.ts';
import type { Point } from './pointer.ts';

/** A doubled press follows its first by 150 to 200 ms. Seeing a new screen and answering it takes longer than this. */
export const DOUBLE_PRESS_MS = 300;
/** How far a finger strays between two taps at one spot, as a share of the screen. */
const SAME_SPOT = 0.04;

export interface Press {
  readonly player: Player;
  /** A control, a direction or a pointer's button. */
  readonly button: string;
  /** In milliseconds. */
  readonly time: number;
  /** Where a pointer was, from 0 to 1. */
  readonly at?: Point;
}

const isRepeatOf = (first: Press, { button, time, at }: Press): boolean =>
  button === first.button &&
  Math.abs(time - first.time) < DOUBLE_PRESS_MS &&
  (!at || !first.at || Math.hypot(at.x - first.at.x, at.y - first.at.y) < SAME_SPOT);

/**
 * What appears after a press cannot be triggered by the same press repeated. Nothing else waits: another button,
 * another player, another spot, a move of the stick in between, or the same button on a screen that has not changed.
 */
export class DoublePressGuard {
  private readonly last = new Map<Player, { press: Press; outdated: boolean }>();

  /** Call it when the same press would now do something else: for one player, or for all. */
  screenChanged(player?: Player): void {
    for (const [presser, last] of this.last) last.outdated ||= player === undefined || player === presser;
  }

  /** Call it with every press, the stick's too, before acting on it. */
  admits(press: Press): boolean {
    const last = this.last.get(press.player);
    if (last?.outdated && isRepeatOf(last.press, press)) return false;
    this.last.set(press.player, { press, outdated: false });
    return true;
  }
}
