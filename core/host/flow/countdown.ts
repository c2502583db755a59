import { signal } from '@preact/signals';
import { Stopwatch } from '../../credits/stopwatch.ts';
import type { VisitState } from '../../protocol/visits.ts';

/** The limit on a game that ends by itself is kept out of sight until it is this near. */
const LIMIT_SHOWN_SECONDS = 60;

/** The page's copy of the service's clock. It runs by itself, so time also runs out while the service is away. */
export class Countdown {
  /** Whole seconds. Null while there is no limit to show. */
  readonly secondsLeft = signal<number | null>(null);
  private readonly played = new Stopwatch();
  private state: VisitState | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  get playedSeconds(): number {
    return this.played.seconds;
  }

  follow(state: VisitState): void {
    this.state = state;
    this.played.catchUp(state.playedSeconds);
    this.tick();
  }

  run(running: boolean): void {
    this.played.run(running);
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    // Rounded, since a rounding error would show five minutes as 5:01.
    const left = Math.max(
      0,
      Math.round(((this.state?.allowedSeconds ?? Infinity) - this.played.seconds) * 1000) / 1000,
    );
    const shown = left < Infinity && (this.state?.byTime || left <= LIMIT_SHOWN_SECONDS);
    const untilChange = shown ? left % 1 || 1 : left - LIMIT_SHOWN_SECONDS;
    if (this.played.running && left > 0 && left < Infinity)
      this.timer = setTimeout(() => this.tick(), Math.ceil(untilChange * 1000));
    this.secondsLeft.value = shown ? Math.ceil(left) : null;
  }
}
