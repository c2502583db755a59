import * as v from 'valibot';
import { PLAYERS } from '#core/input/controls.ts';
import { message } from '#core/messages/message.ts';
import { ENDINGS, type Ending, type VisitCalls, type VisitState } from '#core/protocol/visits.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Charge, Plays, Sale } from '../money/plays.ts';
import type { Allowance } from '../money/till.ts';
import { afterJoining, afterPayment, isSoldByTime, minutesBought } from './allowance.ts';
import type { Offers } from './offers.ts';
import { VisitClock } from './visit-clock.ts';

const NO_LIMIT: Allowance = { byTime: false, seconds: null };
const SECONDS = v.pipe(v.number(), v.finite(), v.minValue(0));

const allowanceOf = (play: Sale) => play.allowance ?? NO_LIMIT;
const hasFreeSeat = ({ players, seats = players }: Sale) => players < seats;

/** A paid stay in one game, whatever runs it: its beginning, further payments, its time, and its end or refund. */
export class Visits implements Feature {
  readonly topics = { visit: () => this.state() };
  readonly calls: Handlers<Omit<VisitCalls, 'recordPlay'>> = {
    announcePage: { roles: DISPLAY, args: [ARG.id], run: (page) => this.announce(page) },
    beginPlay: {
      roles: DISPLAY,
      args: [v.object({ id: ARG.id, game: ARG.id, players: v.picklist(PLAYERS) })],
      run: (order) => this.begin(order),
    },
    extendPlay: { roles: DISPLAY, args: [ARG.id, ARG.id], run: (id, chargeId) => this.extend(id, chargeId) },
    joinPlay: { roles: DISPLAY, args: [ARG.id, ARG.id], run: (id, chargeId) => this.join(id, chargeId) },
    timePlay: {
      roles: DISPLAY,
      args: [ARG.id, v.object({ running: v.boolean(), playedSeconds: SECONDS })],
      run: (id, { running, playedSeconds }) => this.time(id, running, playedSeconds),
    },
    endPlay: {
      roles: DISPLAY,
      args: [ARG.id, v.object({ ending: v.picklist(ENDINGS), seconds: ARG.count })],
      run: (id, { ending, seconds }) => this.end(id, ending, seconds),
    },
  };
  private readonly clocks = new Map<string, VisitClock>();

  constructor(
    private readonly plays: Plays,
    private readonly offers: Offers,
    private readonly hub: Hub,
  ) {}

  start(): void {
    this.plays.interruptAll();
    this.offers.onChange(() => this.clocks.size > 0 && this.hub.changed('visit'));
  }

  stop(): void {
    for (const clock of this.clocks.values()) clock.limitTo(null);
  }

  private announce(page: string): void {
    const isAnother = this.plays.handTo(page);
    for (const { id } of this.plays.open) {
      if (isAnother) this.end(id, 'failed', 0);
      else this.plays.resume(id);
    }
    this.hub.changed('visit');
  }

  private begin(order: Pick<Sale, 'id' | 'game' | 'players'>): boolean {
    const { id, game, players } = order;
    if (this.plays.isBooked(id)) {
      this.plays.resume(id);
      return true;
    }
    const offer = this.offers.of(game, players);
    if (!offer) throw new Refusal(message('visit-not-offered'));
    const { terms, manifest, price } = offer;
    const allowance = afterPayment({ byTime: isSoldByTime(terms, manifest), seconds: null }, 0, terms, price);
    const seats = manifest.joinInPlay ? manifest.players.max : players;
    return this.charge({ kind: 'play', id, price }, { ...order, seats, allowance });
  }

  private extend(id: string, chargeId: string): boolean {
    const play = this.plays.resume(id);
    if (this.plays.isBooked(chargeId)) return true;
    const offer = play && this.offers.of(play.game, play.players);
    if (!offer) return false;
    const { terms, price } = offer;
    const allowance = afterPayment(allowanceOf(play), this.clockOf(id).playedSeconds, terms, price);
    return this.charge({ kind: 'continue', id: chargeId, price }, { ...play, allowance });
  }

  private join(id: string, chargeId: string): boolean {
    const play = this.plays.resume(id);
    if (this.plays.isBooked(chargeId)) return true;
    const offer = play && hasFreeSeat(play) && this.offers.of(play.game, play.players);
    if (!offer) return false;
    const [price, players, before] = [offer.joinPrice, play.players + 1, allowanceOf(play)];
    const allowance = price > 0 ? afterJoining(before, this.clockOf(id).playedSeconds, offer.terms, players) : before;
    return this.charge({ kind: 'join', id: chargeId, price }, { ...play, players, allowance });
  }

  private charge(charge: Charge, sale: Sale): boolean {
    if (!this.plays.charge(charge, sale)) return false;
    this.clockOf(sale.id, charge.kind === 'play' ? performance.now() : null).limitTo(allowanceOf(sale).seconds);
    this.hub.changed('visit');
    return true;
  }

  private time(id: string, running: boolean, playedSeconds: number): void {
    const play = this.plays.resume(id);
    if (!play) return;
    const clock = this.clockOf(id);
    clock.run(running, playedSeconds);
    clock.limitTo(allowanceOf(play).seconds);
    this.hub.changed('visit');
  }

  /** Time that has been played out is not refunded. */
  private timeIsUp(id: string): void {
    this.plays.settle(id, () => true);
    this.hub.changed('visit');
  }

  private end(id: string, ending: Ending, secondsOnPage: number): number {
    const clock = this.clocks.get(id);
    clock?.limitTo(null);
    this.clocks.delete(id);
    const refunded = ending === 'failed' ? this.plays.cutOff(id) : 0;
    if (ending !== 'failed') this.plays.close(id, clock?.length ?? secondsOnPage);
    this.hub.changed('visit');
    return refunded;
  }

  private clockOf(id: string, beganAt: number | null = null): VisitClock {
    const clock = this.clocks.get(id) ?? new VisitClock(beganAt, () => this.timeIsUp(id));
    this.clocks.set(id, clock);
    return clock;
  }

  private state(): VisitState | null {
    const play = this.plays.open.findLast(({ interrupted }) => !interrupted);
    if (!play) return null;
    const { byTime, seconds } = allowanceOf(play);
    const offer = this.offers.of(play.game, play.players);
    return {
      id: play.id,
      byTime,
      allowedSeconds: seconds,
      playedSeconds: this.clocks.get(play.id)?.playedSeconds ?? 0,
      more: offer && { price: offer.price, minutes: minutesBought(offer.terms, byTime) },
      join: offer && hasFreeSeat(play) ? { price: offer.joinPrice, player: play.players + 1 } : null,
    };
  }
}
