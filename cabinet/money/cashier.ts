import * as v from 'valibot';
import { CHUTES, type Chute, exchange, giveServiceCredit, takeCoin } from '#core/credits/purse.ts';
import type { CoinCalls, Credits } from '#core/protocol/money.ts';
import coinsForm from '#schemas/settings/coins.schema.json';
import { ARG, DISPLAY, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Settings } from '../settings/settings.ts';
import type { Ledger } from './ledger.ts';

/** Turns coins and the Service button into credits. */
export class Cashier implements Feature {
  readonly sections = { coins: coinsForm };
  readonly topics = { credits: () => this.credits() };
  readonly calls: Handlers<Pick<CoinCalls, 'insertCoin' | 'addServiceCredit'>> = {
    insertCoin: { roles: DISPLAY, args: [ARG.id, v.picklist(CHUTES)], run: (id, chute) => this.insertCoin(id, chute) },
    addServiceCredit: { roles: STAFF, args: [ARG.id], run: (id) => this.addServiceCredit(id) },
  };

  constructor(
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly games: PerGameSettings,
    private readonly hub: Hub,
  ) {}

  start(): void {
    this.settings.events.on('changed', () => this.applySettings());
    this.applySettings();
  }

  credits(): Credits {
    const { credits: held, change, towardBonus } = this.ledger.till.purse;
    const credits = this.withinLimit(held);
    return { credits, reserve: held - credits, change, towardBonus, saved: this.ledger.saved };
  }

  insertCoin(id: string, chute: Chute): boolean {
    const { ledger, settings } = this;
    if (!ledger.has(id))
      ledger.post({ kind: 'coin', id, ...takeCoin(ledger.till.purse, chute, settings.current.coins) });
    return ledger.saved;
  }

  addServiceCredit(id: string): boolean {
    const { ledger } = this;
    const gift = giveServiceCredit(ledger.till.purse);
    const fits = this.withinLimit(gift.purse.credits) === gift.purse.credits;
    if (fits && !ledger.has(id)) ledger.post({ kind: 'service credit', id, ...gift });
    return ledger.saved;
  }

  /** The limit gives way to the dearest game, which nobody could pay for otherwise. */
  private withinLimit(credits: number): number {
    const { creditLimit } = this.settings.current.coins;
    if (credits <= creditLimit) return credits;
    return Math.min(credits, Math.max(creditLimit, this.games.dearestPrice()));
  }

  /** A lower price may turn the change into a credit. */
  private applySettings(): void {
    const movement = exchange(this.ledger.till.purse, this.settings.current.coins.creditPrice);
    if (movement.amounts.bought) this.ledger.post({ kind: 'exchange', ...movement });
    else this.hub.changed('credits');
  }
}
