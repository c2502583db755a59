import type { CoinsSettings } from '#schemas/generated/coins-settings.ts';
import type { Amounts } from './totals.ts';

type Tariff = Pick<CoinsSettings, 'creditPrice' | 'bonusAt' | 'bonusCredits'>;

/** Money that has come in: one pulse of a switch, or a coin or note whose value an acceptor reports. */
export interface Coin {
  /** From 1. */
  readonly chute: number;
  readonly value: number;
}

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

/**
 * What earlier money counts for on the way to a credit or a bonus. It was short of one when it came, and it stays short
 * of one when the operator lowers the amount.
 */
export const shortOf = (goal: number, money: number): number => Math.min(money, Math.max(0, goal - 1));

export function takeCoin(purse: Purse, { chute, value }: Coin, tariff: Tariff): Movement {
  const { creditPrice, bonusAt, bonusCredits } = tariff;
  const towardCredit = shortOf(creditPrice, purse.change) + value;
  const [bought, change] = [Math.floor(towardCredit / creditPrice), towardCredit % creditPrice];
  const paid = shortOf(bonusAt, purse.towardBonus) + value;
  const [bonus, towardBonus] = bonusAt ? [Math.floor(paid / bonusAt) * bonusCredits, paid % bonusAt] : [0, 0];
  const worth = purse.worth + purse.change + value - change;
  return {
    purse: { credits: purse.credits + bought + bonus, worth, change, towardBonus },
    amounts: { [`coins${chute}`]: 1, [`takings${chute}`]: value, bought, bonus },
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
