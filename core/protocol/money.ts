import type { DoorEdge } from '../credits/door-reader.ts';
import type { Currency } from '../credits/figures.ts';
import type { Amounts, Totals } from '../credits/totals.ts';

export interface Credits {
  readonly credits: number;
  /** Credits beyond the limit, which move up as others are spent. */
  readonly reserve: number;
  /** Money that does not make a credit yet, in minor units. */
  readonly change: number;
  /** Money put in since the last bonus or game. */
  readonly towardBonus: number;
  /** No more credits can be on offer, so players should stop paying. */
  readonly full: boolean;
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
    | 'spikes'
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

export interface DoorCalls {
  /** True once what the edge brought is on disk, and false while that is only in memory. */
  forwardDoorEdge(edge: DoorEdge): boolean;
  /** The same for the edges that an earlier page left behind, oldest first. */
  forwardLeftEdges(edges: readonly DoorEdge[]): boolean;
}

export interface CashierCalls {
  /** True once it is on disk. At the credit limit it adds nothing, and nor does an id that is repeated. */
  addServiceCredit(id: string): boolean;
}

export interface BookCalls {
  books(): Books;
  /** Oldest first. */
  ledgerEntries(): LedgerEntry[];
  /** Starts a new period. Lifetime totals, days and credits stay. */
  clearBooks(id: string): void;
  clearCredits(id: string): void;
}

export interface MenuCalls {
  /** For a page that has connected again with the menu open. False when the pass is good no longer. */
  resumeMenu(pass: string): boolean;
  closeMenu(pass: string): void;
}

export interface PinCalls {
  /** Null removes the PIN, and with it the button chord. Either ends any wait. */
  setPin(pin: string | null): Promise<void>;
  /** The right one opens the menu. */
  tryPin(pin: string): Promise<PinVerdict>;
  pinWaitSeconds(): number;
}

export type MoneyCalls = BookCalls & CashierCalls & DoorCalls & MenuCalls & PinCalls;
