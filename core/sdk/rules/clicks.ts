import type { PointerAction } from '../../input/controls.ts';
import { DoublePressGuard } from '../../input/double-press.ts';

/** For things that a second click would switch back, such as tiles. A quick click on a neighbour still counts. */
export class Clicks {
  private readonly guard = new DoublePressGuard();

  /** Call it when a pointer goes down, with what it is on. False for the second of two quick clicks on one thing. */
  admits({ player, button, time }: Pick<PointerAction, 'player' | 'button' | 'time'>, thing: string | number): boolean {
    const admitted = time === undefined || this.guard.admits({ player, button: `${button} ${thing}`, time });
    this.guard.screenChanged(player);
    return admitted;
  }
}
