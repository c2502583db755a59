import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MoneyRig, TERMS } from './rig.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Money as a person would count it: one cent and one credit at a time. */
class Model {
  moneyIn = 0;
  credits = 0;
  change = 0;
  towardBonus = 0;
  /** The credits of each open play's last payment. */
  open = new Map();

  constructor(public coins) {}

  coin(chute) {
    // Money that was short of a credit or a bonus stays short of it at a lower price.
    while (this.change >= this.coins.creditPrice) this.change--;
    while (this.towardBonus > 0 && this.towardBonus >= this.coins.bonusAt) this.towardBonus--;
    for (let cent = 0; cent < this.coins[`chute${chute}`]; cent++) {
      this.moneyIn++;
      this.change++;
      this.towardBonus = this.coins.bonusAt ? this.towardBonus + 1 : 0;
      this.buy();
      for (; this.coins.bonusAt && this.towardBonus >= this.coins.bonusAt; this.towardBonus -= this.coins.bonusAt)
        this.credits += this.coins.bonusCredits;
    }
  }

  buy() {
    for (; this.change >= this.coins.creditPrice; this.change -= this.coins.creditPrice) this.credits++;
  }

  pay(play) {
    const terms = TERMS[play.game];
    const price = this.coins.freePlay ? 0 : terms.price + (play.players === 2 ? terms.extraPlayerPrice : 0);
    if (price > this.credits) return false;
    this.credits -= price;
    if (price > 0) this.towardBonus = 0;
    this.open.set(play.id, { ...play, price });
    return true;
  }

  refundAll() {
    for (const { price } of this.open.values()) this.credits += price;
    this.open.clear();
  }
}

const DEAREST_GAME = 5;
const money = fc.constantFrom(1, 5, 10, 20, 25, 30, 100);
const tariff = fc.record({
  freePlay: fc.constantFrom(false, false, false, true),
  chute1: money,
  chute2: money,
  creditPrice: money,
  bonusAt: fc.constantFrom(0, 0, 50, 100),
  bonusCredits: fc.integer({ min: 1, max: 3 }),
  creditLimit: fc.constantFrom(2, 9, 99),
});
const kind = (name, fields = {}, weight = 1) => ({
  weight,
  arbitrary: fc.record({ name: fc.constant(name), sentTwice: fc.boolean(), ...fields }),
});
const events = (...more) =>
  fc.array(
    fc.oneof(
      kind('coin', { chute: fc.constantFrom(1, 2) }, 8),
      kind('play', { game: fc.constantFrom('cheap', 'dear'), players: fc.constantFrom(1, 2) }, 5),
      kind('continue', {}, 2),
      kind('end', { ending: fc.constantFrom('finished', 'quit', 'abandoned', 'failed') }, 3),
      kind('restart', { samePage: fc.boolean() }, 2),
      kind('clock', { to: fc.date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true }) }),
      kind('disk', { readOnly: fc.boolean() }),
      ...['service', 'reload', 'clearBooks'].map((name) => kind(name)),
      ...more,
    ),
    { maxLength: 60, size: 'max' },
  );

/** Each does one thing to the model, and returns the same thing as a call on the cabinet. */
const STEPS = {
  coin(model, { chute }, id) {
    model.coin(chute);
    return (rig) => rig.call.insertCoin(id, chute);
  },
  service(model, _event, id) {
    if (model.credits < Math.max(model.coins.creditLimit, DEAREST_GAME)) model.credits++;
    return (rig) => rig.call.addServiceCredit(id);
  },
  play(model, { game, players }, id) {
    const paid = model.pay({ id, game, players });
    return (rig) => expect(rig.play(id, game, players)).toBe(paid);
  },
  continue(model, _event, id) {
    const [play] = model.open.values();
    const paid = play !== undefined && model.pay(play);
    return (rig) => expect(rig.call.extendPlay(play?.id ?? 'none', id)).toBe(paid);
  },
  end(model, { ending }) {
    const [play] = model.open.values();
    if (ending === 'failed') model.credits += play?.price ?? 0;
    model.open.delete(play?.id);
    return (rig) => rig.call.endPlay(play?.id ?? 'none', { ending, seconds: 60 });
  },
  reload(model, _event, id) {
    model.refundAll();
    model.page = id;
    return (rig) => rig.call.announcePage(id);
  },
  restart(model, event, id) {
    if (!event.samePage) STEPS.reload(model, event, id);
    return (rig) => {
      mendDisk(rig);
      rig.restart();
      rig.call.announcePage(model.page);
    };
  },
  clock:
    (_model, { to }) =>
    () =>
      vi.setSystemTime(to),
  disk:
    (_model, { readOnly }) =>
    (rig) =>
      readOnly ? rig.setReadOnly(true) : mendDisk(rig),
  clearBooks: (_model, _event, id) => (rig) => {
    mendDisk(rig);
    rig.call.clearBooks(id);
  },
  clearCredits(model, _event, id) {
    Object.assign(model, { credits: 0, change: 0, towardBonus: 0 });
    return (rig) => {
      mendDisk(rig);
      rig.call.clearCredits(id);
    };
  },
  tariff(model, { coins }) {
    model.coins = coins;
    return (rig) => rig.set(coins);
  },
};

function mendDisk(rig) {
  rig.setReadOnly(false);
  vi.runOnlyPendingTimers();
}

function run(coins, sequence, check) {
  const [rig, model] = [new MoneyRig(coins), new Model(coins)];
  for (const [index, event] of [{ name: 'reload' }, ...sequence].entries()) {
    const act = STEPS[event.name](model, event, `id-${index}`);
    act(rig);
    if (event.sentTwice) act(rig);
    const { credits, reserve, change } = rig.credits;
    expect({ held: credits + reserve, change }).toEqual({ held: model.credits, change: model.change });
    check(rig, model);
  }
  mendDisk(rig);
  rig.database.close();
}

const sum = (records, name) => records.reduce((total, record) => total + (record[name] ?? 0), 0);

test('money in = credits held + credits spent - refunds, less bonuses and service credits', () => {
  fc.assert(
    fc.property(tariff, events(), (coins, sequence) =>
      run(coins, sequence, ({ totals, credits: { credits, reserve, change } }, model) => {
        const { takings1, takings2, spent, refunded, bonus, service } = totals;
        const paidFor = credits + reserve + spent - refunded - bonus - service;
        expect(takings1 + takings2).toBe(model.moneyIn);
        expect(paidFor * coins.creditPrice + change).toBe(model.moneyIn);
      }),
    ),
  );
});

test('through changes of price and cleared credits, the ledger, the books and the purse agree', () => {
  const sequences = events(kind('tariff', { coins: tariff }, 2), kind('clearCredits'));
  fc.assert(
    fc.property(tariff, sequences, (coins, sequence) =>
      run(coins, sequence, ({ call }, model) => {
        const { period, lifetime, days } = call.books();
        for (const { totals } of [period, ...period.games]) expect(Math.min(...Object.values(totals))).toBe(0);
        const { bought, bonus, service, refunded, spent, cleared, earnings, moneyCleared } = lifetime.totals;
        expect(bought + bonus + service + refunded - spent - cleared).toBe(model.credits);
        const behindCredits = model.moneyIn - model.change - earnings - moneyCleared;
        expect(model.credits === 0 ? behindCredits === 0 : behindCredits >= 0).toBe(true);

        const names = Object.keys(lifetime.totals);
        const entries = call.ledgerEntries().map(({ amounts }) => amounts);
        for (const parts of [entries, lifetime.hours, Object.values(days)])
          expect(names.map((name) => sum(parts, name))).toEqual(Object.values(lifetime.totals));
        const games = lifetime.games.map(({ totals }) => totals);
        expect(sum(games, 'earnings')).toBe(earnings);
      }),
    ),
    { numRuns: 60 },
  );
});
