import type { TimeState } from './channel.ts';

const realNow = performance.now.bind(performance);
const REAL_ORIGIN = performance.timeOrigin;

/** The same in a page and in its workers. */
export const wallTime = (): number => REAL_ORIGIN + realNow();

/** The time of one page or worker, which leaves out the pauses. */
export class GameTime {
  private readonly lostBefore: number;
  private readonly listeners: ((paused: boolean) => void)[] = [];
  private waiting: (() => void)[] = [];
  private latest = 0;

  constructor(public state: TimeState) {
    this.lostBefore = state.lost;
  }

  get paused(): boolean {
    return this.state.pausedAt !== null;
  }

  /** How far the clocks that start with this page or worker are behind the real ones. */
  get lag(): number {
    return this.state.lost - this.lostBefore;
  }

  /** The real `timeOrigin`, less the pauses before it. */
  get origin(): number {
    return REAL_ORIGIN - this.lostBefore;
  }

  /** A worker hears of a pause a moment late, and its clock must not go back for that. */
  now(): number {
    const { pausedAt } = this.state;
    this.latest = Math.max(this.latest, (pausedAt === null ? realNow() : pausedAt - REAL_ORIGIN) - this.lag);
    return this.latest;
  }

  set(state: TimeState): void {
    const was = this.paused;
    this.state = state;
    if (this.paused === was) return;
    for (const listener of this.listeners) listener(this.paused);
    if (!this.paused) for (const work of this.waiting.splice(0)) work();
  }

  onPause(listener: (paused: boolean) => void): void {
    this.listeners.push(listener);
  }

  /** Does the work now or, in a pause, at its end. */
  whenRunning(work: () => void): void {
    if (this.paused) this.waiting.push(work);
    else work();
  }
}
