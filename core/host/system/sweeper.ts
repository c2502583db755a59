import type { HostFeature } from '../feature.ts';
import type { Flow } from '../flow/flow.ts';
import type { InputService } from '../input/input-service.ts';

const QUIET_MS = 6000;

/**
 * Collects the page's garbage in the first quiet moment after a game. What a visit leaves is mostly the browser's own
 * memory behind a few small objects, so the engine sees no hurry. Only the cabinet's displays offer `gc`.
 */
export class Sweeper implements HostFeature {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly flow: Flow,
    private readonly input: InputService,
  ) {}

  start(): void {
    this.flow.events.on('gameOver', () => this.wait());
    this.input.onEdge(() => this.timer && this.wait());
  }

  private wait(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (!this.flow.visit.peek()) (globalThis as { gc?(): void }).gc?.();
    }, QUIET_MS);
  }
}
