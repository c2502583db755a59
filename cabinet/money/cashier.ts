import { createNanoEvents } from 'nanoevents';
import { type Coin, giveServiceCredit, takeCoin } from '#core/credits/purse.ts';
import type { CashierCalls, Credits } from '#core/protocol/money.ts';
import coinsForm from '#schemas/settings/coins.schema.json';
import { ARG, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Settings } from '../settings/settings.ts';
import type { Ledger } from './ledger.ts';

/** Turns coins and the Service button into credits. */
export class Cashier implements Feature {
  /** Once for each coin, however often it is reported: before it is booked and shown, and after. */
  readonly events = createNanoEvents<{ booking(id: string, coin: Coin): void; coin(coin: Coin): void }>();
  readonly sections = { coins: coinsForm };
  readonly topics = { credits: () => this.credits() };
  readonly calls: Handlers<CashierCalls> = {
    addServiceCredit: { roles: STAFF, args: [ARG.id], run: (id) => this.addServiceCredit(id) },
  };

  constructor(
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly games: PerGameSettings,
    private readonly hub: Hub,
  ) {}

  start(): void {
    this.settings.events.on('changed', () => this.hub.changed('credits'));
  }

  credits(): Credits {
    const { credits: held, change, towardBonus } = this.ledger.till.purse;
    const credits = this.withinLimit(held);
    return { credits, reserve: held - credits, change, towardBonus, full: this.isFull, saved: this.ledger.saved };
  }

  /** Every coin comes through here, whatever has seen it. An id that is repeated adds nothing. */
  book(id: string, coin: Coin): void {
    const { ledger, settings } = this;
    if (ledger.has(id)) return;
    this.events.emit('booking', id, coin);
    ledger.post({ kind: 'coin', id, ...takeCoin(ledger.till.purse, coin, settings.current.coins) });
    this.events.emit('coin', coin);
  }

  addServiceCredit(id: string): boolean {
    const { ledger } = this;
    if (!this.isFull && !ledger.has(id))
      ledger.post({ kind: 'service credit', id, ...giveServiceCredit(ledger.till.purse) });
    return ledger.saved;
  }

  private get isFull(): boolean {
    const oneMore = this.ledger.till.purse.credits + 1;
    return this.withinLimit(oneMore) < oneMore;
  }

  /** The limit gives way to the dearest game, which nobody could pay for otherwise. */
  private withinLimit(credits: number): number {
    const { creditLimit } = this.settings.current.coins;
    if (credits <= creditLimit) return credits;
    return Math.min(credits, Math.max(creditLimit, this.games.dearestPrice()));
  }
}
