import { takingsOf } from '#core/credits/totals.ts';
import { message } from '#core/messages/message.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import type { RestoredBooks } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import { settle } from './equations.ts';
import { isSameRun } from './format-4-runs.ts';
import { LedgerState, newRun } from './ledger-state.ts';
import type { WholeBooks } from './ledger-store.ts';
import { type EndedRun, sharedEntries } from './runs.ts';
import { DAYS_KEPT, Tallies } from './tallies.ts';
import { netByKey, type TalliesByKey, withKeys, withoutPeriod } from './tally-sums.ts';

const counterpartOf = (run: EndedRun, runs: readonly EndedRun[]) => runs.find((other) => isSameRun(run, other));
const haveParted = (one: EndedRun, other: EndedRun) => sharedEntries(one, other) < Math.min(one.entries, other.entries);

export const shareRuns = (one: LedgerState, other: LedgerState): boolean =>
  one.runs().some((run) => counterpartOf(run, other.runs()));

/** Whether `other` has entries that `one` lacks. */
export function lacksEntriesOf(one: LedgerState, other: LedgerState): boolean {
  const runs = one.runs();
  return other.runs().some((run) => {
    const own = counterpartOf(run, runs);
    return !own || sharedEntries(own, run) < run.entries;
  });
}

export const entryCountOf = (state: LedgerState): number => state.runs().reduce((sum, run) => sum + run.entries, 0);

export const lifetimeTakings = ({ tallies }: LedgerState): number => takingsOf(tallies.totals('lifetime'));

function runOf(id: string, entries: readonly LedgerEntry[]): EndedRun {
  const tallies = new Tallies(new Map());
  for (const entry of entries) tallies.add(entry);
  const clearedAfter = entries.findLastIndex(({ kind }) => kind === 'books cleared') + 1;
  const share = { tallies: Object.fromEntries(tallies.byKey), change: 0 };
  return { id, entries: entries.length, clearedAfter, sittings: [], ...share };
}

/**
 * A disk that was put back from an image goes on with a run that the backup has continued in another way.
 * What it has booked since they parted then becomes a run of its own.
 */
function ownRunsBeside({ state, entries }: WholeBooks, others: readonly EndedRun[]): EndedRun[] {
  return state.runs().flatMap((run) => {
    const other = counterpartOf(run, others);
    if (!other || !haveParted(run, other)) return run;
    const shared = sharedEntries(run, other);
    const count = run.entries - shared;
    const since = entries.filter(({ kind }) => kind !== 'carried forward').slice(-count);
    if (run.id !== state.run.id || since.length < count) throw new Refusal(message('restore-books-parted'));
    const branch = runOf(`${run.id} from ${since[0]?.id}`, since);
    const [tallies, clearedAfter] = [netByKey([run.tallies], [branch.tallies]), Math.min(run.clearedAfter, shared)];
    return [{ ...run, entries: shared, clearedAfter, tallies }, branch];
  });
}

const lifetimeAsPeriod = (tallies: TalliesByKey): TalliesByKey =>
  Object.fromEntries(
    Object.entries(tallies).flatMap(([key, amounts]) =>
      key.startsWith('lifetime/') ? [[key.replace('lifetime/', 'period/'), amounts]] : [],
    ),
  );

/** The longer of two copies of a run. Money that the shorter one has seen collected stays out of the period. */
function fullerOf(own: EndedRun, other: EndedRun): EndedRun {
  const [longer, shorter] = other.entries > own.entries ? [other, own] : [own, other];
  if (shorter.clearedAfter <= longer.clearedAfter) return longer;
  const uncollected = withKeys(shorter.tallies, (key) => key.startsWith('period/'));
  const period = netByKey([lifetimeAsPeriod(longer.tallies), uncollected], [lifetimeAsPeriod(shorter.tallies)]);
  return { ...longer, clearedAfter: shorter.clearedAfter, tallies: { ...withoutPeriod(longer.tallies), ...period } };
}

function talliesOf(runs: readonly EndedRun[]): Tallies {
  const byKey = new Map(Object.entries(netByKey(runs.map(({ tallies }) => tallies))));
  const days = [...byKey.keys()].filter((key) => key.startsWith('day/')).sort();
  for (const day of days.slice(0, -DAYS_KEPT)) byKey.delete(day);
  return new Tallies(byKey);
}

/** The sum of some runs, for the cabinet whose state is given, with the credits that the sum leaves. */
function booksOf(runs: readonly EndedRun[], { till, run }: LedgerState, entries: readonly LedgerEntry[]): WholeBooks {
  const state = new LedgerState(till, talliesOf(runs), newRun(run.file), runs);
  const change = runs.reduce((sum, one) => sum + one.change, 0);
  const byId = new Map([...entries, ...settle(state, change)].map((entry) => [entry.id, entry]));
  return { state, entries: [...byId.values()] };
}

export function booksAfterRestore(cabinet: LedgerState, backup: LedgerState): RestoredBooks {
  if (!lacksEntriesOf(cabinet, backup)) return 'kept';
  return lacksEntriesOf(backup, cabinet) ? 'joined' : 'restored';
}

/**
 * Books that hold each entry of both once, whichever was made first. The backup's open plays are left out:
 * they were not cut off, only copied.
 */
export function joinBooks(cabinet: WholeBooks, backup: WholeBooks): WholeBooks {
  const theirs = backup.state.runs();
  const own = ownRunsBeside(cabinet, theirs);
  const runs = [
    ...theirs.filter((run) => !counterpartOf(run, own)),
    ...own.map((run) => fullerOf(run, counterpartOf(run, theirs) ?? run)),
  ];
  const clearedAt = Math.max(cabinet.state.till.clearedAt ?? 0, backup.state.till.clearedAt ?? 0) || null;
  const { state, entries } = booksOf(runs, cabinet.state, [...backup.entries, ...cabinet.entries]);
  state.till = { ...state.till, clearedAt };
  return { state, entries };
}

/** The cabinet's books without the runs that the backup has any part of. */
export function withoutBooks(cabinet: WholeBooks, backup: WholeBooks): WholeBooks {
  const [theirs, ids] = [backup.state.runs(), new Set(backup.entries.map(({ id }) => id))];
  const runs = cabinet.state.runs().filter((run) => !counterpartOf(run, theirs));
  const entries = cabinet.entries.filter(({ id }) => !ids.has(id));
  return booksOf(runs, cabinet.state, entries);
}
