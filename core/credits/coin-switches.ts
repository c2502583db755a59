import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import type { Schedule } from '../input/schedule.ts';
import { chuteOf, type SwitchedChute } from './chutes.ts';
import type { DoorEdge } from './door-reader.ts';

/** A pulse or a spike may be reported more than once, and has the same id each time. */
export interface CoinListener {
  pulse(chute: SwitchedChute, id: string): void;
  spike(chute: SwitchedChute, id: string): void;
  jam(chute: SwitchedChute, jammed: boolean): void;
}

/** A switch that is away from its rest. */
interface Pulse {
  readonly chute: SwitchedChute;
  readonly start: DoorEdge;
  readonly stopWaiting: () => void;
  jammed: boolean;
}

/**
 * Decides what the edges of the coin switches mean, once `Conditioner` has rid them of bounce.
 * Each pulse counts alone, because two quick coins can merge into one train. Its length comes from the edges' own
 * times, since they may arrive late and together.
 */
export class CoinSwitches {
  private readonly underWay = new Map<string, Pulse>();

  constructor(
    private readonly settings: () => CoinsSettings,
    private readonly schedule: Schedule,
    private readonly listener: CoinListener,
  ) {}

  accept(edge: DoorEdge): void {
    const chute = chuteOf(edge.control);
    if (!chute || this.underWay.get(edge.line)?.start.id === edge.id) return;
    this.forget(edge.line);
    if (!this.isAtRest(chute, edge)) this.begin(chute, edge);
    else if (edge.down) this.judgeOpening(chute, edge);
    else this.judgeClosing(chute, edge);
  }

  /** A switch that the operator has just declared normally closed was never jammed. */
  followSettings(): void {
    for (const [line, { chute, start }] of this.underWay) if (this.isAtRest(chute, start)) this.forget(line);
  }

  /** The reader has gone. A pulse that is under way counts, since nobody will see it end. */
  finish(): void {
    for (const [line, pulse] of this.underWay) {
      this.countUnfinished(pulse);
      this.forget(line);
    }
  }

  private isAtRest(chute: SwitchedChute, { down }: DoorEdge): boolean {
    return down === this.settings()[`normallyClosed${chute}`];
  }

  private begin(chute: SwitchedChute, start: DoorEdge): void {
    const { shortestPulse, jamSeconds } = this.settings();
    const stopWaiting = this.schedule(jamSeconds * 1000, () => {
      pulse.jammed = true;
      this.countUnfinished(pulse);
      this.listener.jam(chute, true);
    });
    const pulse: Pulse = { chute, start, stopWaiting, jammed: false };
    this.underWay.set(start.line, pulse);
    if (shortestPulse === 0) this.countUnfinished(pulse);
  }

  /** An opening never counts before its end, because a pulled plug opens a normally closed switch too. */
  private countUnfinished({ chute, start }: Pulse): void {
    if (start.down && start.cause === 'worked') this.listener.pulse(chute, start.id);
  }

  private judgeClosing(chute: SwitchedChute, { time, previous: start }: DoorEdge): void {
    if (!start || start.cause === 'found') return;
    const length = time - start.time;
    if (start.cause === 'worked' || length < this.settings().jamSeconds * 1000) this.judge(chute, start.id, length);
  }

  /** A keyboard does not say which keys are down already, so the first opening may have had no start. */
  private judgeOpening(chute: SwitchedChute, { id, time, cause, previous: start }: DoorEdge): void {
    if (cause === 'worked') this.judge(chute, start?.id ?? id, start ? time - start.time : Number.POSITIVE_INFINITY);
  }

  private judge(chute: SwitchedChute, id: string, length: number): void {
    this.listener[length < this.settings().shortestPulse ? 'spike' : 'pulse'](chute, id);
  }

  private forget(line: string): void {
    const pulse = this.underWay.get(line);
    this.underWay.delete(line);
    pulse?.stopWaiting();
    if (pulse?.jammed) this.listener.jam(pulse.chute, false);
  }
}
