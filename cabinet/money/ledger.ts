import { randomUUID } from 'node:crypto';
import { type Amounts, sumOf } from '#core/credits/totals.ts';
import { message } from '#core/messages/message.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import { reasonOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Reserve } from '../storage/reserve.ts';
import type { HeldBooks } from './held-books.ts';
import type { LedgerState } from './ledger-state.ts';
import type { LedgerStore, WholeBooks } from './ledger-store.ts';
import { putInReserve, takeFromReserve } from './reserved-books.ts';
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
  /** The database may lack more than the held entries, or have some of them, so the books are to be written whole. */
  private writesWhole: boolean;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: LedgerStore,
    private readonly held: HeldBooks,
    private readonly reserve: Reserve,
    private readonly alerts: Alerts,
    private readonly hub: Hub,
  ) {
    const reserved = held.state ? null : takeFromReserve(reserve, store);
    if (reserved) held.hold(reserved);
    [this.loaded, this.writesWhole] = [held.state, held.state !== null];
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
    this.reserve.allocate();
    if (!this.saved) this.save();
  }

  has(id: string): boolean {
    try {
      return this.held.entries.has(id) || this.store.has(id);
    } catch {
      // A database that cannot be read must not cost a coin. The storage watch has heard of the error.
      this.writesWhole = true;
      return false;
    }
  }

  entries(): LedgerEntry[] {
    return [...this.store.entries().filter(({ id }) => !this.held.entries.has(id)), ...this.held.entries.values()];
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
    if (this.retry) this.hold();
    else this.save();
  }

  /** For when books that hold all of these have been written in their place. */
  reload(): void {
    this.loaded = null;
    this.markSaved();
  }

  stop(): void {
    if (!this.saved) this.save();
    clearTimeout(this.retry);
  }

  private save(): void {
    try {
      if (this.writesWhole) this.store.replace(this.whole());
      else this.store.save(this.held.entries.values(), this.state);
      this.markSaved();
    } catch (error) {
      if (!this.retry) this.hold();
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.save(), RETRY_MS).unref();
      this.alerts.raise('ledger', message('ledger-held', { cause: reasonOf(error) }));
    }
  }

  private hold(): void {
    const { held, state } = this;
    [held.state, held.inReserve] = [state, putInReserve(this.reserve, state, [...held.entries.values()])];
    this.hub.changed('credits');
  }

  private markSaved(): void {
    clearTimeout(this.retry);
    if (!this.saved) this.reserve.clear();
    this.held.release();
    [this.retry, this.writesWhole] = [undefined, false];
    this.alerts.clear('ledger');
    this.hub.changed('credits');
  }
}
