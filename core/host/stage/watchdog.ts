import { message } from '../../messages/message.ts';
import type { Failure } from '../../protocol/authoring.ts';
import type { FromStage } from '../../protocol/stage.ts';
import { measureSlowness } from '../../slowness.ts';

const BEAT_MS = 400;
/** Far more than a game that reports on every frame sends. */
const MESSAGES_PER_BEAT = 400;
const LONGEST_LOAD_MS = 60_000;

/**
 * Notices a game that hangs, never starts or floods. It counts beats and not time, so a stall of the host blames no
 * game. Its limits are for a normal machine, and stretch on one that is slower.
 */
export class Watchdog {
  private timer?: ReturnType<typeof setInterval>;
  private beats = 0;
  private lastAnswer = 0;
  private lastProgress: number | null = 0;
  private messages = 0;

  constructor(
    private readonly stallSeconds: () => number,
    private readonly ping: () => void,
    private readonly fail: (reason: Failure) => void,
  ) {}

  start(): void {
    this.timer = setInterval(() => this.beat(), BEAT_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  heard(type: FromStage['type']): void {
    if (type === 'pong') this.lastAnswer = this.beats;
    else if (type === 'started') this.lastProgress = null;
    else if ((type === 'loaded' || type === 'progress') && this.lastProgress !== null) this.lastProgress = this.beats;
    this.count();
  }

  count(): void {
    if (++this.messages > MESSAGES_PER_BEAT) this.fail(message('stage-flooded'));
  }

  private beat(): void {
    this.beats++;
    this.messages = 0;
    const stalledSince = (beat: number) => this.isOverdue(beat, this.stallSeconds() * 1000);
    const loading = this.lastProgress;
    if (stalledSince(this.lastAnswer)) this.fail(message('stage-stalled'));
    else if (loading !== null && (stalledSince(loading) || this.isOverdue(0, LONGEST_LOAD_MS)))
      this.fail(message('stage-never-loaded'));
    else this.ping();
  }

  /** The machine is timed only when a verdict is due, so a game that answers never pays for it. */
  private isOverdue(since: number, limitMs: number): boolean {
    const waitedMs = (this.beats - since) * BEAT_MS;
    return waitedMs > limitMs && waitedMs > limitMs * measureSlowness();
  }
}
