import type { GameTerms } from '#core/settings/game-settings.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Allowance } from '../money/till.ts';

export function isSoldByTime({ soldBy }: GameTerms, { finishes }: Manifest): boolean {
  return soldBy === 'auto' ? !finishes : soldBy === 'time';
}

/** Even a game that ends by itself has a limit, in case it never does. 0 stands for none. */
export function minutesBought(terms: GameTerms, byTime: boolean): number {
  return byTime ? terms.minutes : terms.longestGame;
}

/** Minutes add to those that are left, whereas each game has its limit afresh. What is free has no limit. */
export function afterPayment(before: Allowance, played: number, terms: GameTerms, price: number): Allowance {
  const { byTime } = before;
  const bought = minutesBought(terms, byTime) * 60;
  if (price === 0 || !bought) return { byTime, seconds: null };
  return { byTime, seconds: (byTime ? Math.max(before.seconds ?? 0, played) : played) + bought };
}

/** A player who pays to join shares a full time with the others, and so does not pay for their last few seconds. */
export function afterJoining(before: Allowance, played: number, terms: GameTerms, players: number): Allowance {
  if (before.seconds === null) return before;
  const left = Math.max(0, before.seconds - played);
  const extra = Math.max(0, minutesBought(terms, before.byTime) * 60 - left) / players;
  return { ...before, seconds: played + left + extra };
}
