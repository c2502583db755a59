import { Stopwatch } from '#core/credits/stopwatch.ts';

/** Times one visit, and stops by itself when the time that was paid for is over. */
export class VisitClock {
  private readonly played = new Stopwatch();
  private alarm?: NodeJS.Timeout;

  constructor(
    /** Null when the visit began before this run of the service. */
    private readonly beganAt: number | null,
    private readonly onTimeUp: () => void,
  ) {}

  get playedSeconds(): number {
    return this.played.seconds;
  }

  /** From its beginning, pauses included. */
  get length(): number | null {
    return this.beganAt === null ? null : Math.round((performance.now() - this.beganAt) / 1000);
  }

  run(running: boolean, atLeast = 0): void {
    this.played.run(running);
    this.played.catchUp(atLeast);
  }

  /** Call it after each change to the clock or to the limit. */
  limitTo(seconds: number | null): void {
    clearTimeout(this.alarm);
    if (seconds === null) return;
    const left = seconds - this.playedSeconds;
    const ring = () => {
      this.run(false, seconds);
      this.onTimeUp();
    };
    if (left <= 0) ring();
    else if (this.played.running) this.alarm = setTimeout(ring, left * 1000);
  }
}
