import type { LedgerEntry } from '#core/protocol/money.ts';
import type { Reserve } from '../storage/reserve.ts';
import { LedgerState } from './ledger-state.ts';
import { ENTRIES_KEPT, type LedgerStore, type WholeBooks } from './ledger-store.ts';
import { entryCountOf, joinBooks, lacksEntriesOf } from './restored-books.ts';
import { Tallies } from './tallies.ts';

/** `entries` are those that the database lacks. False when the reserve cannot be written either. */
export function putInReserve(reserve: Reserve, state: LedgerState, entries: readonly LedgerEntry[]): boolean {
  const { till, tallies, run, ended } = state;
  const books = { till, tallies: [...tallies.byKey], run, ended, entries: entries.slice(-ENTRIES_KEPT) };
  return reserve.write(JSON.stringify(books));
}

function parse(json: string): WholeBooks {
  const { till, tallies, run, ended, entries } = JSON.parse(json);
  return { state: new LedgerState(till, new Tallies(new Map(tallies)), run, ended), entries };
}

/** The books that an earlier process left in the reserve, if they add anything to the stored ones. */
export function takeFromReserve(reserve: Reserve, store: LedgerStore): WholeBooks | null {
  const [reserved] = reserve
    .read()
    .map(parse)
    .sort((a, b) => entryCountOf(b.state) - entryCountOf(a.state));
  if (!reserved) return null;
  const stored = store.open();
  if (!lacksEntriesOf(stored, reserved.state)) return null;
  // A process of another user does not see the spare folder, and may have booked something meanwhile.
  return lacksEntriesOf(reserved.state, stored)
    ? joinBooks({ state: stored, entries: store.entries() }, reserved)
    : reserved;
}
