import { SWITCHED_CHUTES } from './chutes.ts';

/** The coin settings that are amounts of money. */
export const MONEY_SETTINGS = [
  'creditPrice',
  'bonusAt',
  ...SWITCHED_CHUTES.map((chute) => `chute${chute}` as const),
] as const;
export type MoneySetting = (typeof MONEY_SETTINGS)[number];

export const isMoneySetting = (name: string): name is MoneySetting => MONEY_SETTINGS.some((money) => money === name);

/** What coins and notes are worth in the world's currencies, in their smallest units. */
const DENOMINATIONS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 250, 500, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000];
/** A coin may buy several credits. */
const CREDITS_PER_COIN = [2, 3, 4, 5];

function nextAmong(amounts: readonly number[], amount: number, direction: 1 | -1): number {
  const beyond = amounts.filter((other) => (other - amount) * direction > 0);
  return beyond.sort((a, b) => (a - b) * direction)[0] ?? amount;
}

/**
 * The next amount that makes sense for a setting, or the same where there is none. A chute takes a coin that exists,
 * and a price or a bonus is paid with the `coins` that the chutes take. A held control stops at one coin.
 */
export function steppedMoney(
  name: MoneySetting,
  amount: number,
  direction: 1 | -1,
  coins: readonly number[],
  held: boolean,
): number {
  if (name.startsWith('chute')) return nextAmong(DENOMINATIONS, amount, direction);
  const round = direction > 0 ? Math.floor : Math.ceil;
  const whole = coins.map((coin) => (round(amount / coin) + direction) * coin);
  if (name === 'bonusAt') return Math.max(0, nextAmong(whole, amount, direction));
  const parts = held ? [] : CREDITS_PER_COIN.map((credits) => Math.min(...coins) / credits).filter(Number.isInteger);
  return nextAmong([...whole.filter((price) => price > 0), ...parts], amount, direction);
}
