import { type Amounts, sumOf } from '#core/credits/totals.ts';
import type { LedgerEntry } from '#core/protocol/money.ts';
import type { Database } from '../storage/database.ts';
import { identityOf } from '../storage/files.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { agree } from './equations.ts';
import { CARRIED_FORWARD, format4Run } from './format-4-runs.ts';
import { LedgerState, newRun } from './ledger-state.ts';
import type { EndedRun, OpenRun, Sitting } from './runs.ts';
import { Tallies } from './tallies.ts';
import { netOf } from './tally-sums.ts';
import { NEW_TILL, type Till } from './till.ts';

/** About three weeks of a busy cabinet. An id is known for as long as its entry is kept. */
export const ENTRIES_KEPT = 20_000;
export const FOLDED_AT_ONCE = 1000;
/** Where the books are stored. */
export const BOOKS = { table: 'ledger', scopes: ['till', 'tallies'] };

/** An entry whose amounts are garbled has none, so that the books are seen not to add up. */
const AMOUNTS = "iif(json_valid(amounts), amounts, '{}')";

/** A whole set of books. */
export interface WholeBooks {
  readonly state: LedgerState;
  readonly entries: readonly LedgerEntry[];
}

/** The part of the runs that seldom changes, which is stored apart from the count that each entry raises. */
interface Past {
  readonly ended: readonly EndedRun[];
  readonly sittings: readonly Sitting[];
}

function carriedForward(at: number, amounts: Amounts): LedgerEntry {
  return { id: CARRIED_FORWARD, at, kind: 'carried forward', game: null, amounts };
}

/** The ledger on disk. Its entries, the till and the tallies change together or not at all. */
export class LedgerStore {
  constructor(
    private readonly database: Database,
    private readonly kept: KeptValues,
  ) {}

  load(): LedgerState {
    const tallies = new Tallies(this.kept.all<Amounts>('tallies'));
    const { ended = [], sittings = [] } = this.kept.get<Past>('till', 'past') ?? {};
    const run = { ...(this.kept.get<OpenRun>('till', 'run') ?? this.firstRun(tallies)), sittings };
    return new LedgerState({ ...NEW_TILL, ...this.kept.get<Till>('till', 'state') }, tallies, run, ended);
  }

  /** For books that are to be written to. */
  open(): LedgerState {
    const state = this.load();
    state.moveTo(identityOf(this.database.file));
    return state;
  }

  has(id: string): boolean {
    return this.database.get('SELECT 1 FROM ledger WHERE id = ?', id) !== undefined;
  }

  entries(upTo = Number.MAX_SAFE_INTEGER): LedgerEntry[] {
    return this.database
      .all<Omit<LedgerEntry, 'amounts'> & { amounts: string }>(
        `SELECT id, at, kind, game, ${AMOUNTS} AS amounts FROM ledger WHERE sequence <= ? ORDER BY sequence`,
        upTo,
      )
      .map((row) => ({ ...row, amounts: JSON.parse(row.amounts) }));
  }

  /** Most entries have the same few amounts, so each is parsed only once. */
  sumOfEntries(): Amounts {
    const sums = this.database.all<{ key: string; sum: number }>(
      `SELECT key, total(value * times) AS sum
        FROM (SELECT ${AMOUNTS} AS json, count(*) AS times FROM ledger GROUP BY amounts) alike, json_each(alike.json)
        GROUP BY key`,
    );
    return Object.fromEntries(sums.map(({ key, sum }) => [key, sum]));
  }

  save(entries: Iterable<LedgerEntry>, state: LedgerState): void {
    this.write(entries, state, state.tallies.unsaved, state.pastChanged);
    state.tallies.unsaved.clear();
    state.pastChanged = false;
  }

  /** Puts other books in the place of these. What their entries do not account for is carried forward. */
  replace({ state, entries }: WholeBooks): void {
    const single = entries.filter(({ id }) => id !== CARRIED_FORWARD);
    const rest = netOf(
      [state.tallies.totals('lifetime')],
      single.map(({ amounts }) => amounts),
    );
    const carried = agree(rest, {}) ? [] : [carriedForward(entries[0]?.at ?? Date.now(), rest)];
    const keys = [...this.kept.all('tallies').keys(), ...state.tallies.byKey.keys()];
    this.database.transaction(() => {
      this.database.run('DELETE FROM ledger');
      this.write([...carried, ...single], state, new Set(keys), true);
    });
  }

  private write(entries: Iterable<LedgerEntry>, state: LedgerState, keys: Set<string>, withPast: boolean): void {
    const { sittings, ...run } = state.run;
    this.database.transaction(() => {
      for (const entry of entries) this.insert(entry);
      this.kept.set('till', 'state', state.till);
      this.kept.set('till', 'run', run);
      if (withPast) this.kept.set('till', 'past', { ended: state.ended, sittings } satisfies Past);
      for (const key of keys) {
        const amounts = state.tallies.byKey.get(key);
        if (amounts) this.kept.set('tallies', key, amounts);
        else this.kept.delete('tallies', key);
      }
      this.foldOldEntries();
    });
  }

  private firstRun(tallies: Tallies): OpenRun {
    const first = this.database.get<{ id: string }>('SELECT id FROM ledger ORDER BY sequence LIMIT 1');
    return first ? format4Run(first.id, tallies) : newRun('');
  }

  private insert({ id, at, kind, game, amounts }: LedgerEntry, sequence: number | null = null): void {
    const values = [sequence, id, at, kind, game, JSON.stringify(amounts)];
    this.database.run('INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?)', ...values);
  }

  /** One entry takes the place of the oldest, so that the ledger stays small and still adds up. */
  private foldOldEntries(): void {
    const { first = 0, last = 0 } =
      this.database.get<{ first: number; last: number }>(
        'SELECT (SELECT min(sequence) FROM ledger) AS first, (SELECT max(sequence) FROM ledger) AS last',
      ) ?? {};
    const upTo = last - ENTRIES_KEPT;
    if (upTo - first < FOLDED_AT_ONCE) return;
    const carried = this.entries(upTo).reduce((sum, { at, amounts }) =>
      carriedForward(at, sumOf(sum.amounts, amounts)),
    );
    this.database.run('DELETE FROM ledger WHERE sequence <= ?', upTo);
    this.insert(carried, upTo);
  }
}

export const storeIn = (database: Database): LedgerStore => new LedgerStore(database, new KeptValues(database));
