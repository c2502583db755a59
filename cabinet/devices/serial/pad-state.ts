import type { RawSignal } from '#core/input/signals.ts';
import type { Protocol } from './protocols.ts';

/** No adapter that streams is slower than this, apart from those that follow a console's frames. */
const LONGEST_PACKET_GAP_MS = 2;
/** The shortest packet takes this long on the wire. */
const SHORTEST_PACKET_GAP_MS = 0.35;
/** The share of each interval that the pad's clock gives up while it is ahead. */
const CATCH_UP = 0.1;
/** An adapter may send its pad and its door switches in a packet each. */
const PACKETS_TO_SAY_ALL = 2;

/** Turns one pad's packets into signals, for the buttons that changed and no others. */
export class PadState {
  private protocol?: Protocol;
  private state = 0;
  private reported = 0;
  private packets = 0;
  private lastRead = 0;
  /** How far the pad's clock is ahead. A backlog comes in several reads at once, and its coins must stay apart. */
  private lead = 0;

  constructor(
    private readonly device: string,
    private readonly emit: (signal: RawSignal) => void,
  ) {}

  get heard(): boolean {
    return this.protocol !== undefined;
  }

  /** Packets that were read together were not sent together, so each is given the time at which it was due. */
  accept(protocol: Protocol, states: readonly number[], now: number): void {
    if (protocol !== this.protocol) {
      this.releaseAll(now);
      this.protocol = protocol;
      this.state = 0;
    }
    const elapsed = now - this.lastRead;
    const span = Math.max(SHORTEST_PACKET_GAP_MS * states.length, elapsed - Math.min(this.lead, elapsed * CATCH_UP));
    this.lead += span - elapsed;
    const gap = Math.min(LONGEST_PACKET_GAP_MS, span / states.length);
    let time = now + this.lead - gap * states.length;
    for (const state of states) {
      time += gap;
      if (state !== this.reported) this.report(state, time);
      this.state = state;
      this.packets++;
    }
    this.lastRead = now;
  }

  /** A button that is still down when the pad is next heard is held again, but has not been pressed again. */
  releaseAll(now: number): void {
    this.report(0, now + this.lead);
    this.packets = 0;
  }

  /** Releases go first, so that a stick thrown from left to right is never seen in both places. */
  private report(state: number, time: number): void {
    const changes = [this.reported & ~state, state & ~this.reported];
    const first = this.packets < PACKETS_TO_SAY_ALL;
    this.reported = state;
    for (const [value, bits] of changes.entries()) {
      for (const [bit, signal] of this.protocol?.buttons.entries() ?? []) {
        const stale = value === 1 && (this.state & (1 << bit)) !== 0;
        if (bits & (1 << bit)) this.emit({ device: this.device, signal, value, time, stale, first });
      }
    }
  }
}
