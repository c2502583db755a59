import { createNanoEvents } from 'nanoevents';
import { type Payment, paymentFrom, refund, spend } from '#core/credits/purse.ts';
import type { Ledger } from './ledger.ts';
import type { OpenPlay } from './till.ts';

const NOTHING: Payment = { credits: 0, worth: 0 };

export type Sale = Omit<OpenPlay, 'payment' | 'unscored' | 'interrupted'>;

export interface Charge {
  readonly kind: 'play' | 'continue' | 'join';
  readonly id: string;
  readonly price: number;
}

/** The money of the plays that are open: what was paid for each, and how much of that a failure gives back. */
export class Plays {
  readonly events = createNanoEvents<{ ended(game: string): void; pageReplaced(): void }>();

  constructor(private readonly ledger: Ledger) {}

  get open(): readonly OpenPlay[] {
    return this.ledger.till.plays;
  }

  /** How often each game has been played, by id. */
  counts(): ReadonlyMap<string, number> {
    return new Map(this.ledger.tallies.games('lifetime').map(([id, { plays }]) => [id, plays]));
  }

  isBooked(chargeId: string): boolean {
    return this.ledger.has(chargeId);
  }

  /** Makes this the page that plays belong to. False if it was already. */
  handTo(page: string): boolean {
    if (page === this.ledger.till.page) return false;
    this.ledger.update({ page });
    this.events.emit('pageReplaced');
    return true;
  }

  /** `sale` is the play as it is to be once paid for. False when the credits do not cover it. */
  charge({ kind, id, price }: Charge, sale: Sale): boolean {
    const { purse: before } = this.ledger.till;
    if (price > before.credits) return false;
    const paid = paymentFrom(before, price);
    const { purse, amounts } = spend(before, paid);
    const joined = kind === 'join' ? this.find(sale.id) : undefined;
    const { credits, worth } = joined?.payment ?? NOTHING;
    const payment = { credits: credits + paid.credits, worth: worth + paid.worth };
    const everyone = Array.from({ length: sale.players }, (_, index) => index + 1);
    const unscored = joined ? [...(joined.unscored ?? []), sale.players] : everyone;
    const counts = { play: { plays: 1, freePlays: Number(price === 0) }, continue: { continues: 1 }, join: {} }[kind];
    const plays = this.with({ ...sale, payment, unscored, interrupted: false });
    this.ledger.post({ kind, id, game: sale.game, purse, plays, amounts: { ...amounts, ...counts } });
    return true;
  }

  /** These players have had what they paid for, so their equal shares of the payment will not be refunded. */
  settle(id: string, hasHadIt: (player: number) => boolean): void {
    const play = this.resume(id);
    if (!play?.unscored?.some(hasHadIt) || play.payment.credits === 0) return;
    const unscored = play.unscored.filter((player) => !hasHadIt(player));
    const payment = paymentFrom(
      play.payment,
      Math.floor((play.payment.credits * unscored.length) / play.unscored.length),
    );
    this.ledger.update({ plays: this.with({ ...play, payment, unscored }) });
  }

  close(id: string, seconds: number): void {
    const game = this.resume(id)?.game;
    if (game === undefined) return;
    this.ledger.post({ kind: 'end', game, plays: this.without(id), amounts: { timedPlays: 1, seconds } });
    this.events.emit('ended', game);
  }

  /** Closes a play that has failed, and returns the credits that it got back, now or when it was interrupted. */
  cutOff(id: string): number {
    const play = this.find(id);
    if (!play) return 0;
    if (play.interrupted) this.ledger.update({ plays: this.without(id) });
    else this.refund(play, this.without(id));
    this.events.emit('ended', play.game);
    return play.payment.credits;
  }

  /** Refunds the plays that the last run left open. They stay open, since their page may come back. */
  interruptAll(): void {
    for (const play of this.open) if (!play.interrupted) this.refund(play, this.with({ ...play, interrupted: true }));
  }

  /** A game that has run on through a restart of the service gives its refund back, as far as that is still there. */
  resume(id: string): OpenPlay | undefined {
    const play = this.find(id);
    if (!play?.interrupted) return play;
    const { purse } = this.ledger.till;
    const payment =
      play.payment.credits < purse.credits
        ? { ...play.payment, worth: Math.min(play.payment.worth, purse.worth) }
        : paymentFrom(purse, purse.credits);
    const resumed = { ...play, payment, interrupted: false };
    this.ledger.post({ kind: 'resume', game: play.game, plays: this.with(resumed), ...refund(purse, payment, -1) });
    return resumed;
  }

  private refund({ game, payment }: OpenPlay, plays: readonly OpenPlay[]): void {
    this.ledger.post({ kind: 'refund', game, plays, ...refund(this.ledger.till.purse, payment) });
  }

  private find(id: string): OpenPlay | undefined {
    return this.open.find((play) => play.id === id);
  }

  private without(id: string): OpenPlay[] {
    return this.open.filter((play) => play.id !== id);
  }

  private with(play: OpenPlay): OpenPlay[] {
    return [...this.without(play.id), play];
  }
}
