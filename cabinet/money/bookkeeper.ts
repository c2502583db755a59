import { HOURS } from '#core/credits/calendar.ts';
import { clear } from '#core/credits/purse.ts';
import { message } from '#core/messages/message.ts';
import type { Account, BookCalls, Books } from '#core/protocol/money.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Catalog } from '../library/catalog.ts';
import type { Settings } from '../settings/settings.ts';
import type { Cashier } from './cashier.ts';
import type { ChuteFaults } from './chute-faults.ts';
import type { Ledger, Posting } from './ledger.ts';
import type { Span } from './tallies.ts';

export class Bookkeeper implements Feature {
  readonly calls: Handlers<BookCalls> = {
    books: { roles: STAFF, args: [], run: () => this.books() },
    ledgerEntries: { roles: STAFF, args: [], run: () => this.ledger.entries() },
    clearBooks: {
      roles: STAFF,
      args: [ARG.id],
      run: (id) => this.reset({ kind: 'books cleared', id, clearedAt: Date.now() }),
    },
    clearCredits: {
      roles: STAFF,
      args: [ARG.id],
      run: (id) => this.reset({ kind: 'credits cleared', id, ...clear(this.ledger.till.purse) }),
    },
  };

  constructor(
    private readonly ledger: Ledger,
    private readonly cashier: Cashier,
    private readonly faults: ChuteFaults,
    private readonly settings: Settings,
    private readonly catalog: Catalog,
  ) {}

  private books(): Books {
    this.faults.bookSpikes();
    const { currency, decimals } = this.settings.current.coins;
    return {
      currency,
      decimals,
      ...this.cashier.credits(),
      clearedAt: this.ledger.till.clearedAt,
      period: this.account('period'),
      lifetime: this.account('lifetime'),
      days: Object.fromEntries(this.ledger.tallies.days()),
    };
  }

  private account(span: Span): Account {
    const { tallies } = this.ledger;
    return {
      totals: tallies.totals(span),
      games: tallies
        .games(span)
        .map(([id, totals]) => ({ id, title: this.catalog.find(id)?.summary.title ?? id, totals }))
        .sort((a, b) => b.totals.earnings - a.totals.earnings || b.totals.plays - a.totals.plays),
      hours: HOURS.map((hour) => tallies.ofHour(span, hour)),
    };
  }

  private reset(posting: Posting & { id: string }): void {
    this.faults.bookSpikes();
    if (!this.ledger.has(posting.id)) this.ledger.post(posting);
    if (!this.ledger.saved) throw new Refusal(message('books-reset-unsaved'));
  }
}
