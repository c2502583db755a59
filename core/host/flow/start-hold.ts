import { signal } from '@preact/signals';
import type { ControlEvent, Player } from '../../input/controls.ts';

export const HOLD_TO_PAUSE_MS = 1000;

/** In a game that takes Start for itself, holding it is the way to pause. */
export class StartHold {
  readonly holder = signal<Player | null>(null);
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly onHeld: () => void) {}

  accept({ player, phase }: ControlEvent): void {
    if (phase === 'release' && player === this.holder.peek()) this.cancel();
    if (phase !== 'press' || this.holder.peek() !== null) return;
    this.holder.value = player;
    this.timer = setTimeout(this.onHeld, HOLD_TO_PAUSE_MS);
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.holder.value = null;
  }
}
