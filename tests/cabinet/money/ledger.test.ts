import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { ENTRIES_KEPT, FOLDED_AT_ONCE } from '#cabinet/money/ledger-store.ts';
import { booksAsCsv, booksAsJson, ledgerAsCsv } from '#cabinet/money/report.ts';
import { DAYS_KEPT } from '#cabinet/money/tallies.ts';
import { textOf } from '#core/messages/text.ts';
import { closing } from '#tests/support/door.ts';
import { MoneyRig } from './rig.ts';

// The rig has no reserve, and packing the thousands of entries that one test holds would take minutes.
vi.mock('#cabinet/money/reserved-books.ts', () => ({ putInReserve: () => false, takeFromReserve: () => null }));

beforeEach(() => void vi.useFakeTimers({ now: new Date(2030, 2, 10, 14, 30) }));
afterEach(() => void vi.useRealTimers());

describe('coins', () => {
  test('one coin in either chute is one credit', () => {
    const rig = new MoneyRig();
    rig.insert(1, 1);
    rig.insert(1, 2);
    expect(rig.credits).toMatchObject({ credits: 2, change: 0, saved: true });
  });

  test('a coin in free play is booked, and its credit outlasts free games', () => {
    const rig = new MoneyRig({ freePlay: true });
    rig.insert(1);
    expect(rig.play('a')).toBe(true);
    expect(rig.totals).toMatchObject({ takings1: 25, plays: 1, freePlays: 1, spent: 0 });
    expect(rig.credits.credits).toBe(1);
  });

  test('the bonus wants its money before a game starts', () => {
    const rig = new MoneyRig({ bonusAt: 100 });
    rig.insert(3);
    rig.play('a');
    rig.insert(3);
    expect(rig.credits.credits).toBe(5);
    rig.insert(1);
    expect(rig.credits.credits).toBe(7);
  });

  test('credits beyond the limit wait, and service credits stop at it', () => {
    const rig = new MoneyRig({ creditLimit: 6 });
    rig.insert(8);
    rig.call.addServiceCredit('s');
    expect(rig.credits).toMatchObject({ credits: 6, reserve: 2 });
    rig.play('a');
    expect(rig.credits).toMatchObject({ credits: 6, reserve: 1 });
  });

  test('a limit below the dearest game gives way to it', () => {
    const rig = new MoneyRig({ creditLimit: 1 });
    rig.insert(6);
    expect(rig.credits).toMatchObject({ credits: 5, reserve: 1 });
  });

  test('the cabinet is full only when the dearest game can be paid for', () => {
    const rig = new MoneyRig({ creditLimit: 2 });
    rig.insert(4);
    expect(rig.credits.full).toBe(false);
    rig.insert(1);
    expect(rig.credits.full).toBe(true);
  });

  test('a lower price or bonus makes no credit out of money that is waiting', () => {
    const rig = new MoneyRig({ creditPrice: 100, bonusAt: 200 });
    rig.insert(3);
    for (const creditPrice of [1, 50, 100]) rig.set({ creditPrice });
    expect(rig.credits).toMatchObject({ credits: 0, change: 75 });
    rig.set({ creditPrice: 25, bonusAt: 25 });
    rig.insert(1);
    expect(rig.totals).toMatchObject({ bought: 1, bonus: 1 });
  });

  test('a coin of any value in any chute is announced once, and is in every report', () => {
    const rig = new MoneyRig();
    const heard = [];
    rig.cashier.events.on('coin', (coin) => heard.push(coin));
    for (const id of ['note', 'note']) rig.cashier.book(id, { chute: 12, value: 500 });
    rig.insert(1, 3);
    expect(heard).toEqual([
      { chute: 12, value: 500 },
      { chute: 3, value: 25 },
    ]);
    const books = rig.call.books();
    expect(booksAsJson(books).lifetime).toMatchObject({
      takings: 525,
      coins1: 0,
      coins3: 1,
      takings12: 500,
      bought: 21,
    });
    expect(booksAsCsv(books)).toContain(
      'takings,coins1,takings1,coins2,takings2,coins3,takings3,coins12,takings12,bought',
    );
    expect(ledgerAsCsv(rig.call.ledgerEntries())).toContain('coins12,takings12');
  });

  test('a jam counts once, and stays on the alerts until it is free and the menu has been closed', () => {
    const rig = new MoneyRig();
    const [start, end] = closing('coin2', { length: 5000 });
    const alerts = () => [...rig.alerts.values()].map(textOf);
    for (const edge of [start, start]) {
      rig.call.forwardDoorEdge(edge);
      vi.advanceTimersByTime(2500);
    }
    rig.visitMenu();
    expect(alerts()).toEqual([expect.stringContaining('chute 2 is jammed')]);
    rig.call.forwardDoorEdge(end);
    expect(alerts()).toEqual([expect.stringContaining('has come free')]);
    rig.visitMenu();
    expect([alerts(), rig.totals]).toMatchObject([[], { jams: 1, coins2: 1 }]);
  });

  test('spikes give no credit, are all counted in few entries, and bring an alert', () => {
    const rig = new MoneyRig();
    for (let spike = 0; spike < 500; spike++)
      for (const edge of closing('coin1', { length: 1 })) rig.call.forwardDoorEdge(edge);
    vi.runAllTimers();
    expect([...rig.alerts.values()].map(textOf)).toEqual([expect.stringContaining('too short to be coins')]);
    rig.restart();
    expect([rig.totals, rig.call.ledgerEntries().length]).toMatchObject([{ spikes: 500, coins1: 0 }, 2]);
  });

  test('what an earlier page left is judged by its own times, and a pulse that it cut short counts', () => {
    const rig = new MoneyRig();
    const left = [...closing('coin1'), ...closing('coin1', { length: 1 }), closing('coin2')[0]];
    for (const edges of [left, left]) rig.call.forwardLeftEdges(edges);
    vi.runAllTimers();
    expect(rig.totals).toMatchObject({ coins1: 1, coins2: 1, spikes: 1, jams: 0 });
  });
});

describe('refunds', () => {
  test('a power cut refunds once, however often the cabinet starts', () => {
    const rig = new MoneyRig();
    rig.insert(5);
    rig.play('a', 'dear', 2);
    rig.restart();
    rig.restart();
    expect(rig.credits.credits).toBe(5);
    rig.call.announcePage('fresh');
    rig.call.endPlay('a', { ending: 'failed', seconds: 0 });
    expect(rig.totals).toMatchObject({ spent: 5, refunded: 5, failures: 1, earnings: 0 });
  });

  test('a game that runs on through a restart is paid for, though its end is the first word of it', () => {
    const rig = new MoneyRig();
    rig.insert(1);
    rig.play('a');
    rig.restart();
    rig.call.endPlay('a', { ending: 'finished', seconds: 90 });
    expect(rig.credits.credits).toBe(0);
    expect(rig.totals).toMatchObject({ refunded: 0, failures: 0, earnings: 25, seconds: 90 });
  });

  test('taking a refund back never makes a debt', () => {
    const rig = new MoneyRig();
    rig.call.announcePage('page');
    rig.insert(1);
    rig.play('a');
    rig.restart();
    rig.call.clearCredits('c');
    rig.call.announcePage('page');
    expect(rig.credits.credits).toBe(0);
  });

  test('only the last payment of a play comes back', () => {
    const rig = new MoneyRig();
    rig.insert(3);
    rig.play('a');
    rig.call.extendPlay('a', 'b');
    rig.call.extendPlay('a', 'c');
    rig.call.endPlay('a', { ending: 'failed', seconds: 5 });
    expect(rig.totals).toMatchObject({ spent: 3, refunded: 1, continues: 2, earnings: 50 });
  });
});

describe('a disk that cannot be written', () => {
  test('play goes on, the operator is told, and all is saved once it can be', () => {
    const rig = new MoneyRig();
    rig.setReadOnly(true);
    expect([rig.call.insertCoin('a', 1), rig.call.insertCoin('a', 1)]).toEqual([false, false]);
    rig.insert(2);
    expect(rig.play('b')).toBe(true);
    expect(() => rig.call.clearBooks('c')).toThrow('The disk cannot be written');
    vi.runOnlyPendingTimers();
    expect(textOf(rig.alerts.get('ledger'))).toContain('cannot be saved');

    rig.setReadOnly(false);
    vi.runOnlyPendingTimers();
    expect([rig.alerts.size, rig.call.insertCoin('a', 1)]).toEqual([0, true]);
    rig.restart();
    expect(rig.totals).toMatchObject({ coins1: 3, plays: 1 });
  });

  test('a full disk loses nothing either', () => {
    const rig = new MoneyRig();
    rig.database.exec('PRAGMA max_page_count = 1');
    rig.insert(200);
    expect(textOf(rig.alerts.get('ledger'))).toContain('full');
    rig.database.exec('PRAGMA max_page_count = 10000');
    vi.runOnlyPendingTimers();
    rig.restart();
    expect([rig.totals.coins1, rig.call.ledgerEntries().length]).toEqual([200, 200]);
  });
});

describe('books', () => {
  test('earnings are money that came in: a bonus spreads it, and a service credit adds none', () => {
    const rig = new MoneyRig({ bonusAt: 100 });
    rig.call.addServiceCredit('s');
    rig.play('a');
    rig.insert(4);
    rig.play('b', 'dear');
    const earnings = rig.call.books().period.games.map(({ title, totals }) => [title, totals.earnings]);
    expect(earnings).toEqual([
      ['The dear one', 60],
      ['The cheap one', 0],
    ]);
  });

  test('clearing starts a period and leaves the lifetime, the days and the credits', () => {
    const rig = new MoneyRig();
    rig.insert(2);
    rig.play('a');
    rig.call.endPlay('a', { ending: 'quit', seconds: 5 });
    const before = rig.call.books();
    rig.call.clearBooks('c');
    rig.restart();
    const { period, lifetime, days, credits, clearedAt } = rig.call.books();
    expect([period.totals.coins1, period.games, period.hours[14].coins1]).toEqual([0, [], 0]);
    expect([lifetime, days, credits, clearedAt]).toEqual([before.lifetime, before.days, 1, Date.now()]);
    expect([lifetime.hours[14].coins1, days['2030-03-10'].coins1]).toEqual([2, 2]);
  });

  test('a refund of a game that was paid for before the books were cleared takes nothing from the new period', () => {
    const rig = new MoneyRig();
    rig.insert(1);
    rig.play('a');
    rig.call.clearBooks('c');
    rig.restart();
    expect(rig.call.books()).toMatchObject({
      credits: 1,
      period: { totals: { earnings: 0, refunded: 0 } },
      lifetime: { totals: { earnings: 0, refunded: 1 } },
    });
  });

  test('a clock that is years off wipes no day, and the days do not grow for ever', () => {
    const rig = new MoneyRig();
    const insertOn = (...date) => {
      vi.setSystemTime(new Date(...date));
      rig.insert(1);
    };
    insertOn(2030, 0, 1);
    insertOn(2099, 0, 1);
    insertOn(1970, 0, 2);
    expect(Object.keys(rig.call.books().days)).toEqual(['1970-01-02', '2030-01-01', '2099-01-01']);
    for (let day = 2; day < DAYS_KEPT + 50; day++) insertOn(2030, 0, day);
    rig.restart();
    expect(Object.keys(rig.call.books().days)).toHaveLength(DAYS_KEPT);
  });

  test('old entries fold into one, and the ledger still adds up', () => {
    const rig = new MoneyRig();
    const batch = ENTRIES_KEPT / 2 + FOLDED_AT_ONCE;
    for (let round = 0; round < 3; round++) {
      rig.setReadOnly(true);
      rig.insert(batch);
      rig.setReadOnly(false);
      vi.runOnlyPendingTimers();
    }
    const [carried, ...kept] = rig.call.ledgerEntries();
    expect(carried).toMatchObject({ kind: 'carried forward', amounts: { coins1: 3 * batch - ENTRIES_KEPT } });
    expect(kept).toHaveLength(ENTRIES_KEPT);
    expect(() => rig.database.exec("UPDATE ledger SET amounts = '{}'")).toThrow('cannot be changed');
  });
});
