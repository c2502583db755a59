import type { LedgerEntry } from '#core/protocol/money.ts';
import type { LedgerState } from './ledger-state.ts';
import type { WholeBooks } from './ledger-store.ts';
import { netOf } from './tally-sums.ts';

/** Books that the database has not taken. They outlive a restart of the service, for the next ledger to carry on with. */
export class HeldBooks {
  readonly entries = new Map<string, LedgerEntry>();
  /** Where those entries have led. Null while the disk has everything. */
  state: LedgerState | null = null;
  /** The reserve has them too, so they outlive the process. */
  inReserve = false;

  hold({ state, entries }: WholeBooks): void {
    for (const entry of entries) this.entries.set(entry.id, entry);
    [this.state, this.inReserve] = [state, true];
  }

  release(): void {
    this.entries.clear();
    [this.state, this.inReserve] = [null, false];
  }

  /** For the end of the process. The log is on the same disk, so this goes to whatever started the cabinet. */
  reportUnsaved(): void {
    if (this.entries.size === 0) return;
    const amounts = netOf([...this.entries.values()].map(({ amounts }) => amounts));
    const fate = this.inReserve ? 'waits in the reserve for the next start' : 'is lost';
    console.error(`The database never took this part of the books, which ${fate}: ${JSON.stringify(amounts)}`);
  }
}
