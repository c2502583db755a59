import { HOURS } from '#core/credits/calendar.ts';
import type { Auditor } from '../storage/tokens.ts';
import { agree, brokenEquation, settle } from './equations.ts';
import { storeIn } from './ledger-store.ts';
import { netOf } from './tally-sums.ts';

/** Holds a database to the books' own equations. */
export const booksAuditor: Auditor = {
  problemIn(database) {
    const store = storeIn(database);
    return brokenEquation(store.load(), store.sumOfEntries());
  },

  /** The entries, the totals and the totals by hour each say what was taken, so two of them outvote the third. */
  mend(database) {
    const store = storeIn(database);
    const state = store.load();
    const byHour = netOf(HOURS.map((hour) => state.tallies.ofHour('lifetime', hour)));
    if (agree(byHour, store.sumOfEntries())) state.tallies.byKey.set('lifetime/all', byHour);
    store.replace({ state, entries: [...store.entries(), ...settle(state, state.till.purse.change || 0)] });
  },
};
