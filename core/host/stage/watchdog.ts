import { message } from '../../messages/message.ts';
import type { Failure } from '../../protocol/authoring.ts';
import type { FromStage } from '../../protocol/stage.ts';
import { slownessOver } from '../../slowness.ts';

const BEAT_MS = 400;
/** Far more than a game that reports on every frame sends. */
const MESSAGES_PER_BEAT = 400;
const LONGEST_LOAD_MS = 60_000;
/** Longer than a turn on the processor, so that a busy machine shows as a slow one. */
const SAMPLE_MS = 40;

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
  /** The machine's slowness at each beat of the present stall. */
  private samples: number[] = [];
  private lastSampled = 0;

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
    return waitedMs > limitMs && waitedMs > limitMs * this.slowness();
  }

  /** The mean over the stall, so that neither a slow moment nor a quick one decides. */
  private slowness(): number {
    if (this.lastSampled < this.beats - 1) this.samples = [];
    if (this.lastSampled < this.beats) this.samples.push(slownessOver(SAMPLE_MS));
    this.lastSampled = this.beats;
    return this.samples.reduce((sum, sample) => sum + sample) / this.samples.length;
  }
}
