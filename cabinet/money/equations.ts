import { type Amounts, type Totals, takingsOf } from '#core/credits/totals.ts';
import { type Message, message } from '#core/messages/message.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import type { LedgerState } from './ledger-state.ts';
import { netOf } from './tally-sums.ts';

/** What the purse must hold, if the totals are right. `money` is its worth and its change together. */
function owedBy(totals: Totals): { credits: number; money: number } {
  const { bought, bonus, service, refunded, spent, cleared, earnings, moneyCleared } = totals;
  return {
    credits: bought + bonus + service + refunded - spent - cleared,
    money: takingsOf(totals) - earnings - moneyCleared,
  };
}

export const agree = (one: Amounts, other: Amounts): boolean => Object.keys(netOf([one], [other])).length === 0;

/** The first of the books' equations that does not hold. */
export function brokenEquation({ till, tallies }: LedgerState, sumOfEntries: Amounts): Message | null {
  const lifetime = tallies.totals('lifetime');
  const { credits, worth, change, towardBonus } = till.purse;
  const owed = owedBy(lifetime);
  if (![credits, worth, change, towardBonus].every(Number.isFinite)) return message('equation-unreadable');
  if (!agree(lifetime, sumOfEntries)) return message('equation-totals');
  if (credits !== owed.credits) return message('equation-credits');
  return worth + change === owed.money ? null : message('equation-money');
}

/**
 * Sets the purse to what the totals say is owed. Credits that came back with an old backup may have been spent twice:
 * the second time is booked as service credits that earned nothing, in the entries that it returns.
 */
export function settle(state: LedgerState, wantedChange: number): LedgerEntry[] {
  const owed = owedBy(state.tallies.totals('lifetime'));
  const [credits, money] = [Math.max(0, owed.credits), Math.max(0, owed.money)];
  const change = Math.min(money, Math.max(0, wantedChange));
  const towardBonus = state.till.purse.towardBonus || 0;
  state.till = { ...state.till, purse: { credits, worth: money - change, change, towardBonus } };
  const amounts = netOf([{ service: credits - owed.credits, earnings: owed.money - money }]);
  if (agree(amounts, {})) return [];
  const entry = { id: crypto.randomUUID(), at: Date.now(), kind: 'service credit', game: null, amounts } as const;
  state.add(entry);
  return [entry];
}
