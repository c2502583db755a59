import type { LedgerEntry } from '#core/protocol/money.ts';
import type { LedgerState } from './ledger-state.ts';
import { netOf } from './tally-sums.ts';

/** Books that the disk has not taken. They outlive a restart of the service, for the next ledger to carry on with. */
export class HeldBooks {
  readonly entries = new Map<string, LedgerEntry>();
  /** Where those entries have led. Null while the disk has everything. */
  state: LedgerState | null = null;

  release(): void {
    this.entries.clear();
    this.state = null;
  }

  /** For the end of the process. The log is on the same disk, so this goes to whatever started the cabinet. */
  reportLoss(): void {
    const lost = netOf([...this.entries.values()].map(({ amounts }) => amounts));
    if (this.entries.size > 0) console.error(`The disk never took this part of the books: ${JSON.stringify(lost)}`);
  }
}
