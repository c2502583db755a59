import { randomUUID } from 'node:crypto';
import { type Amounts, sumOf } from '#core/credits/totals.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import { messageOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { LedgerStore } from './ledger-store.ts';
import type { Tallies } from './tallies.ts';
import type { Till } from './till.ts';

const RETRY_MS = 5000;

/** An entry to make, with the parts of the till that it changes. */
export interface Posting extends Partial<Till> {
  readonly kind: LedgerEntry['kind'];
  readonly id?: string;
  readonly game?: string;
  readonly amounts?: Amounts;
}

/** Every movement of money and credit. It answers from memory, so play goes on while the disk refuses to be written. */
export class Ledger implements Feature {
  private loaded?: { till: Till; readonly tallies: Tallies };
  private readonly unsaved = new Map<string, LedgerEntry>();
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: LedgerStore,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {}

  get till(): Till {
    return this.load().till;
  }

  get tallies(): Tallies {
    return this.load().tallies;
  }

  get saved(): boolean {
    return this.retry === undefined;
  }

  has(id: string): boolean {
    return this.unsaved.has(id) || this.store.has(id);
  }

  entries(): LedgerEntry[] {
    this.load();
    return [...this.store.entries(), ...this.unsaved.values()];
  }

  post({ kind, id = randomUUID(), game, amounts = {}, ...changes }: Posting): void {
    const entry = { id, at: Date.now(), kind, game: game ?? null, amounts: sumOf({}, amounts) };
    this.tallies.add(entry);
    this.unsaved.set(id, entry);
    this.update(changes);
  }

  /** For a change that moves no money. */
  update(changes: Partial<Till>): void {
    this.load().till = { ...this.till, ...changes };
    if (this.saved) this.save();
    else this.hub.changed('credits');
  }

  stop(): void {
    if (!this.saved) this.save();
    clearTimeout(this.retry);
    // The log is on the same disk, so this goes to whatever started the cabinet.
    const lost = [...this.unsaved.values()].reduce((sum, { amounts }) => sumOf(sum, amounts), {});
    if (this.unsaved.size > 0) console.error(`The disk never took this part of the books: ${JSON.stringify(lost)}`);
  }

  private load(): NonNullable<Ledger['loaded']> {
    this.loaded ??= this.store.load();
    return this.loaded;
  }

  private save(): void {
    clearTimeout(this.retry);
    try {
      this.store.save(this.unsaved.values(), this.till, this.tallies);
      this.unsaved.clear();
      this.retry = undefined;
      this.alerts.clear('ledger');
    } catch (error) {
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
      this.alerts.raise(
        'ledger',
        `Coins and plays cannot be saved (${messageOf(error)}). They are held in memory until the disk takes them, so mend it before switching off.`,
      );
    }
    this.hub.changed('credits');
  }
}
