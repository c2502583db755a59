import { createNanoEvents } from 'nanoevents';
import * as v from 'valibot';
import { priceOf } from '#core/credits/price.ts';
import { paymentFrom, refund, spend } from '#core/credits/purse.ts';
import { PLAYERS } from '#core/input/controls.ts';
import type { Ending, PlayCalls } from '#core/protocol/money.ts';
import { ENDINGS } from '#core/protocol/money.ts';
import { ARG, DISPLAY, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Settings } from '../settings/settings.ts';
import type { Ledger } from './ledger.ts';
import type { OpenPlay } from './till.ts';

type Order = Pick<OpenPlay, 'id' | 'game' | 'players'>;

/** Takes payment for games, and gives it back for those that are cut off. */
export class Plays implements Feature {
  readonly events = createNanoEvents<{ ended(): void }>();
  readonly calls: Handlers<PlayCalls> = {
    announcePage: { roles: DISPLAY, args: [ARG.id], run: (page) => this.announce(page) },
    beginPlay: {
      roles: DISPLAY,
      args: [v.object({ id: ARG.id, game: ARG.id, players: v.picklist(PLAYERS) })],
      run: (order) => this.begin(order),
    },
    extendPlay: { roles: DISPLAY, args: [ARG.id, ARG.id], run: (id, chargeId) => this.extend(id, chargeId) },
    endPlay: {
      roles: DISPLAY,
      args: [ARG.id, v.object({ ending: v.picklist(ENDINGS), seconds: ARG.count })],
      run: (id, { ending, seconds }) => {
        this.end(id, ending, seconds);
        this.events.emit('ended');
      },
    },
  };

  constructor(
    private readonly ledger: Ledger,
    private readonly settings: Settings,
    private readonly games: PerGameSettings,
  ) {}

  /** Refunds the plays that the last run left open. */
  start(): void {
    const { ledger } = this;
    for (const play of ledger.till.plays.filter(({ interrupted }) => !interrupted)) {
      const plays = ledger.till.plays.map((other) => (other === play ? { ...play, interrupted: true } : other));
      ledger.post({ kind: 'refund', game: play.game, plays, ...refund(ledger.till.purse, play.payment) });
    }
  }

  /** How often each game has been played, by id. */
  counts(): ReadonlyMap<string, number> {
    return new Map(this.ledger.tallies.games('lifetime').map(([id, { plays }]) => [id, plays]));
  }

  private announce(page: string): void {
    const { plays, page: previous } = this.ledger.till;
    for (const { id } of plays) {
      if (page === previous) this.resume(id);
      else this.end(id, 'failed', 0);
    }
    if (page !== previous) this.ledger.update({ page });
  }

  private begin(order: Order): boolean {
    if (!this.ledger.has(order.id)) return this.charge('play', order.id, order);
    this.resume(order.id);
    return true;
  }

  private extend(id: string, chargeId: string): boolean {
    const play = this.resume(id);
    return this.ledger.has(chargeId) || (play !== undefined && this.charge('continue', chargeId, play));
  }

  private end(id: string, ending: Ending, seconds: number): void {
    const { ledger } = this;
    const play = ending === 'failed' ? this.find(id) : this.resume(id);
    if (!play) return;
    const [{ game }, plays] = [play, this.without(id)];
    if (play.interrupted) ledger.update({ plays });
    else if (ending === 'failed')
      ledger.post({ kind: 'refund', game, plays, ...refund(ledger.till.purse, play.payment) });
    else ledger.post({ kind: 'end', game, plays, amounts: { timedPlays: 1, seconds } });
  }

  private charge(kind: 'play' | 'continue', chargeId: string, { id, game, players }: Order): boolean {
    const { purse: before } = this.ledger.till;
    const price = priceOf(this.games.termsOf(game), players, this.settings.current.coins.freePlay);
    if (price > before.credits) return false;
    const payment = paymentFrom(before, price);
    const { purse, amounts } = spend(before, payment);
    const counts = kind === 'play' ? { plays: 1, freePlays: Number(price === 0) } : { continues: 1 };
    const plays = [...this.without(id), { id, game, players, payment, interrupted: false }];
    this.ledger.post({ kind, id: chargeId, game, purse, plays, amounts: { ...amounts, ...counts } });
    return true;
  }

  /** A game that has run on through a restart of the service gives its refund back, as far as that is still there. */
  private resume(id: string): OpenPlay | undefined {
    const play = this.find(id);
    if (!play?.interrupted) return play;
    const { purse } = this.ledger.till;
    const payment =
      play.payment.credits < purse.credits
        ? { ...play.payment, worth: Math.min(play.payment.worth, purse.worth) }
        : paymentFrom(purse, purse.credits);
    const resumed = { ...play, payment, interrupted: false };
    const plays = [...this.without(id), resumed];
    this.ledger.post({ kind: 'resume', game: play.game, plays, ...refund(purse, payment, -1) });
    return resumed;
  }

  private find(id: string): OpenPlay | undefined {
    return this.ledger.till.plays.find((play) => play.id === id);
  }

  private without(id: string): OpenPlay[] {
    return this.ledger.till.plays.filter((play) => play.id !== id);
  }
}
