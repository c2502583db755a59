import { randomUUID } from 'node:crypto';
import { type Amounts, sumOf } from '#core/credits/totals.ts';
import { message } from '#core/messages/message.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import { reasonOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { HeldBooks } from './held-books.ts';
import type { LedgerState } from './ledger-state.ts';
import type { LedgerStore, WholeBooks } from './ledger-store.ts';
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
  private loaded: LedgerState | null;
  /** Books that an earlier service held are written whole, since the database may have been rebuilt in between. */
  private inherited: boolean;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: LedgerStore,
    private readonly held: HeldBooks,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {
    [this.loaded, this.inherited] = [held.state, held.state !== null];
  }

  get state(): LedgerState {
    this.loaded ??= this.store.open();
    return this.loaded;
  }

  get till(): Till {
    return this.state.till;
  }

  get tallies(): Tallies {
    return this.state.tallies;
  }

  get saved(): boolean {
    return this.held.state === null;
  }

  start(): void {
    if (!this.saved) this.save();
  }

  has(id: string): boolean {
    return this.held.entries.has(id) || this.store.has(id);
  }

  entries(): LedgerEntry[] {
    return [...this.store.entries(), ...this.held.entries.values()];
  }

  /** With what the disk has not taken. */
  whole(): WholeBooks {
    return { state: this.state, entries: this.entries() };
  }

  post({ kind, id = randomUUID(), game, amounts = {}, ...changes }: Posting): void {
    const entry = { id, at: Date.now(), kind, game: game ?? null, amounts: sumOf({}, amounts) };
    this.state.add(entry);
    this.held.entries.set(id, entry);
    this.update(changes);
  }

  /** For a change that moves no money. */
  update(changes: Partial<Till>): void {
    this.state.till = { ...this.till, ...changes };
    if (this.saved) this.save();
    else this.hub.changed('credits');
  }

  /** For when books that hold all of these have been written in their place. */
  reload(): void {
    this.loaded = null;
    this.markSaved();
    this.hub.changed('credits');
  }

  stop(): void {
    if (!this.saved) this.save();
    clearTimeout(this.retry);
  }

  private save(): void {
    try {
      if (this.inherited) this.store.replace(this.whole());
      else this.store.save(this.held.entries.values(), this.state);
      this.markSaved();
    } catch (error) {
      this.held.state = this.state;
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
      this.alerts.raise('ledger', message('ledger-held', { cause: reasonOf(error) }));
    }
    this.hub.changed('credits');
  }

  private markSaved(): void {
    clearTimeout(this.retry);
    this.held.release();
    this.inherited = false;
    this.alerts.clear('ledger');
  }
}
