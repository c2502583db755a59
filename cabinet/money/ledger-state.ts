import { randomBytes } from 'node:crypto';
import type { LedgerEntry } from '#core/protocol/money.ts';
import type { EndedRun, OpenRun } from './runs.ts';
import type { Tallies } from './tallies.ts';
import { netByKey, withKeys, withoutPeriod } from './tally-sums.ts';
import type { Till } from './till.ts';

const newId = (): string => randomBytes(6).toString('hex');

export const newRun = (file: string): OpenRun => ({ id: newId(), entries: 0, clearedAfter: 0, sittings: [], file });

/** Where the ledger's entries have led, and which runs they came from. */
export class LedgerState {
  /** The ended runs or the sittings differ from what is on disk. */
  pastChanged = false;
  private sitting = false;

  constructor(
    public till: Till,
    readonly tallies: Tallies,
    public run: OpenRun,
    public ended: readonly EndedRun[],
  ) {}

  add(entry: LedgerEntry): void {
    if (!this.sitting) {
      this.run = { ...this.run, sittings: [...this.run.sittings, { id: newId(), after: this.run.entries }] };
      [this.sitting, this.pastChanged] = [true, true];
    }
    this.tallies.add(entry);
    this.run = { ...this.run, entries: this.run.entries + 1 };
    if (entry.kind !== 'books cleared') return;
    this.run = { ...this.run, clearedAfter: this.run.entries };
    this.ended = this.ended.map((run) => ({ ...run, clearedAfter: run.entries, tallies: withoutPeriod(run.tallies) }));
    this.pastChanged = true;
  }

  /** Every run that has entries, with its share of the books. */
  runs(): EndedRun[] {
    const { byKey } = this.tallies;
    // Old days are dropped from the tallies as new ones come.
    const ended = this.ended.map((run) => ({ ...run, tallies: withKeys(run.tallies, (key) => byKey.has(key)) }));
    const { file: _, ...run } = this.run;
    if (run.entries === 0) return ended;
    const tallies = netByKey(
      [Object.fromEntries(byKey)],
      ended.map((one) => one.tallies),
    );
    const change = ended.reduce((left, one) => left - one.change, this.till.purse.change);
    return [...ended, { ...run, tallies, change }];
  }

  /** A copy of the database, however it was made, begins a run of its own, since the original may go on too. */
  moveTo(file: string): void {
    if (file === this.run.file) return;
    [this.ended, this.run] = [this.runs(), newRun(file)];
    this.pastChanged = true;
  }
}
