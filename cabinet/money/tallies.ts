import { dayOf } from '#core/credits/calendar.ts';
import { type Amounts, reversalWithin, sumOf, type Totals, totalsOf } from '#core/credits/totals.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';

export type Span = 'period' | 'lifetime';

const SPANS: readonly Span[] = ['period', 'lifetime'];
export const DAYS_KEPT = 400;

/** Running totals of the ledger, so that reading the books takes no longer after a million plays. */
export class Tallies {
  /** The keys that differ from what is on disk. */
  readonly unsaved = new Set<string>();

  constructor(readonly byKey: Map<string, Amounts>) {}

  add({ at, kind, game, amounts }: LedgerEntry): void {
    if (kind === 'books cleared') return this.drop(this.keysUnder('period/'));
    const date = new Date(at);
    const day = `day/${dayOf(date)}`;
    // Days go by their number and not by their age, so that a wrong clock cannot wipe them.
    if (!this.byKey.has(day)) this.drop(this.keysUnder('day/').slice(0, 1 - DAYS_KEPT));
    const parts = ['all', `hour/${date.getHours()}`, ...(game === null ? [] : [`game/${game}`])];
    const reverses = kind === 'refund' || kind === 'resume';
    const ofPeriod = reverses ? reversalWithin(totalsOf(this.byKey.get(`period/game/${game}`)), amounts) : amounts;
    for (const key of [day, ...SPANS.flatMap((span) => parts.map((part) => `${span}/${part}`))]) {
      this.byKey.set(key, sumOf(this.byKey.get(key) ?? {}, key.startsWith('period/') ? ofPeriod : amounts));
      this.unsaved.add(key);
    }
  }

  totals(span: Span): Totals {
    return totalsOf(this.byKey.get(`${span}/all`));
  }

  ofHour(span: Span, hour: number): Totals {
    return totalsOf(this.byKey.get(`${span}/hour/${hour}`));
  }

  games(span: Span): [id: string, Totals][] {
    return this.under(`${span}/game/`);
  }

  days(): [date: string, Totals][] {
    return this.under('day/');
  }

  private under(prefix: string): [string, Totals][] {
    return this.keysUnder(prefix).map((key) => [key.slice(prefix.length), totalsOf(this.byKey.get(key))]);
  }

  private keysUnder(prefix: string): string[] {
    return [...this.byKey.keys()].filter((key) => key.startsWith(prefix)).sort();
  }

  private drop(keys: readonly string[]): void {
    for (const key of keys) {
      this.byKey.delete(key);
      this.unsaved.add(key);
    }
  }
}
