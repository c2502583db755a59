import { EMPTY_PURSE, type Payment, type Purse } from '#core/credits/purse.ts';

/** How long a play may be played in all, pauses left out. */
export interface Allowance {
  /** A payment buys minutes, and not a game. */
  readonly byTime: boolean;
  readonly seconds: number | null;
}

/** One that was stored in format 4 has none of the optional parts. */
export interface OpenPlay {
  readonly id: string;
  readonly game: string;
  readonly players: number;
  /** The most players that it can have, once others have joined. */
  readonly seats?: number;
  readonly allowance?: Allowance;
  /** What a failure gives back: the latest payment with any joins since, less the shares of those who have scored. */
  readonly payment: Payment;
  /** The players who still have a share in that. */
  readonly unscored?: readonly number[];
  /** The service stopped during it, so it has been refunded. Its page may yet come back. */
  readonly interrupted: boolean;
}

/** Where the ledger's entries have led. */
export interface Till {
  readonly purse: Purse;
  readonly plays: readonly OpenPlay[];
  /** The page that those plays belong to. */
  readonly page: string | null;
  readonly clearedAt: number | null;
}

export const NEW_TILL: Till = { purse: EMPTY_PURSE, plays: [], page: null, clearedAt: null };
