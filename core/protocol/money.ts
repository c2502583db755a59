import type { Currency } from '../credits/figures.ts';
import type { Chute } from '../credits/purse.ts';
import type { Amounts, Totals } from '../credits/totals.ts';

export interface Credits {
  readonly credits: number;
  /** Credits beyond the limit, which move up as others are spent. */
  readonly reserve: number;
  /** Money that does not make a credit yet, in minor units. */
  readonly change: number;
  /** Money put in since the last bonus or game. */
  readonly towardBonus: number;
  /** False while the disk refuses the ledger's newest entries. */
  readonly saved: boolean;
}

export interface Account {
  readonly totals: Totals;
  readonly games: readonly { readonly id: string; readonly title: string; readonly totals: Totals }[];
  /** By hour of the day, from midnight. */
  readonly hours: readonly Totals[];
}

export interface Books extends Currency, Credits {
  /** Null until the books are first cleared. */
  readonly clearedAt: number | null;
  /** Since then. */
  readonly period: Account;
  readonly lifetime: Account;
  /** The days on which anything happened, by local date, oldest first. */
  readonly days: Readonly<Record<string, Totals>>;
}

export interface LedgerEntry {
  readonly id: string;
  readonly at: number;
  readonly kind:
    | 'coin'
    | 'exchange'
    | 'jam'
    | 'service credit'
    | 'play'
    | 'continue'
    | 'join'
    | 'end'
    | 'refund'
    | 'resume'
    | 'credits cleared'
    | 'books cleared'
    | 'carried forward';
  readonly game: string | null;
  readonly amounts: Amounts;
}

export interface PinVerdict {
  readonly admitted: boolean;
  /** Until the next try is heard. */
  readonly waitSeconds: number;
}

export const PIN_DIGITS = { min: 4, max: 8 } as const;

export interface MoneyTopics {
  credits: Credits;
  pinSet: boolean;
}

/** The caller chooses each id, so that a repeated call acts once. */
export interface CoinCalls {
  /** One pulse. True once it is on disk, and false while it is only in memory. */
  insertCoin(id: string, chute: Chute): boolean;
  /** Answers as `insertCoin` does. At the credit limit it adds nothing. */
  addServiceCredit(id: string): boolean;
  reportJam(chute: Chute, jammed: boolean): void;
  /** Drops the alert of a jam that is over. */
  dismissJam(chute: Chute): void;
}

export interface BookCalls {
  books(): Books;
  /** Oldest first. */
  ledgerEntries(): LedgerEntry[];
  /** Starts a new period. Lifetime totals, days and credits stay. */
  clearBooks(id: string): void;
  clearCredits(id: string): void;
}

export interface AccessCalls {
  /** Null removes the PIN, and with it the button chord. Either ends any wait. */
  setPin(pin: string | null): Promise<void>;
  tryPin(pin: string): Promise<PinVerdict>;
  pinWaitSeconds(): number;
}

export type MoneyCalls = AccessCalls & BookCalls & CoinCalls;
