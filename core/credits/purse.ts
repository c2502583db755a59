import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import type { Amounts } from './totals.ts';

export const CHUTES = [1, 2] as const;
export type Chute = (typeof CHUTES)[number];
type Tariff = Pick<CoinsSettings, 'chute1' | 'chute2' | 'creditPrice' | 'bonusAt' | 'bonusCredits'>;

/** What the cabinet owes its players. Money is in minor units. */
export interface Purse {
  readonly credits: number;
  /** The money that paid for those credits. Bonus and service credits add none. */
  readonly worth: number;
  /** Money that does not make a credit yet. */
  readonly change: number;
  /** Money put in since the last bonus or payment for a game. */
  readonly towardBonus: number;
}

export const EMPTY_PURSE: Purse = { credits: 0, worth: 0, change: 0, towardBonus: 0 };

/** A change to the purse, and how it is booked. */
interface Movement {
  readonly purse: Purse;
  readonly amounts: Amounts;
}

/** What was paid for a game: the credits, and their share of the purse's worth. */
export interface Payment {
  readonly credits: number;
  readonly worth: number;
}

/** Turns as much of the change into credits as it will buy. */
export function exchange(purse: Purse, creditPrice: number): Movement {
  const bought = Math.floor(purse.change / creditPrice);
  const cost = bought * creditPrice;
  return {
    purse: { ...purse, credits: purse.credits + bought, worth: purse.worth + cost, change: purse.change - cost },
    amounts: { bought },
  };
}

export function takeCoin(before: Purse, chute: Chute, tariff: Tariff): Movement {
  const value = tariff[`chute${chute}`];
  const { purse, amounts } = exchange({ ...before, change: before.change + value }, tariff.creditPrice);
  const paid = before.towardBonus + value;
  const [bonuses, towardBonus] = tariff.bonusAt ? [Math.floor(paid / tariff.bonusAt), paid % tariff.bonusAt] : [0, 0];
  const bonus = bonuses * tariff.bonusCredits;
  return {
    purse: { ...purse, credits: purse.credits + bonus, towardBonus },
    amounts: { [`coins${chute}`]: 1, [`takings${chute}`]: value, ...amounts, bonus },
  };
}

export function giveServiceCredit(purse: Purse): Movement {
  return { purse: { ...purse, credits: purse.credits + 1 }, amounts: { service: 1 } };
}

/** Each credit takes an equal share of the worth, and the last one takes what rounding has left. */
export function paymentFrom(purse: Payment, credits: number): Payment {
  return { credits, worth: credits && Math.round((purse.worth * credits) / purse.credits) };
}

export function spend(purse: Purse, { credits, worth }: Payment): Movement {
  const towardBonus = credits > 0 ? 0 : purse.towardBonus;
  return {
    purse: { ...purse, credits: purse.credits - credits, worth: purse.worth - worth, towardBonus },
    amounts: { spent: credits, earnings: worth },
  };
}

/** With a `sign` of -1, takes a refund back. */
export function refund(purse: Purse, payment: Payment, sign: 1 | -1 = 1): Movement {
  const [credits, worth] = [payment.credits * sign, payment.worth * sign];
  return {
    purse: { ...purse, credits: purse.credits + credits, worth: purse.worth + worth },
    amounts: { refunded: credits, earnings: -worth, failures: sign },
  };
}

export function clear({ credits, worth, change }: Purse): Movement {
  return { purse: EMPTY_PURSE, amounts: { cleared: credits, moneyCleared: worth + change } };
}
