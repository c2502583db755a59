import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ENTRIES_KEPT, LedgerStore } from '#cabinet/money/ledger-store.ts';
import { Database } from '#cabinet/storage/database.ts';
import { KeptValues } from '#cabinet/storage/kept-values.ts';
import { Random } from '#core/sdk/rules/random.ts';
import { upright } from './service.ts';

const GAMES = ['tautology', 'tautology', 'tautology', 'concentration', 'concentration', 'ttt'];
const HOURS = [10, 11, 12, 12, 13, 13, 14, 15, 16, 16, 17, 17, 18, 18, 18, 19, 19, 19, 19, 20, 20, 20, 21, 21, 22, 23];
const DAYS = 365;
const PRICE = 25;
/** A coin, a play and its end are three entries, so this many rounds fill the ledger to where it folds. */
const MOST_ROUNDS = ENTRIES_KEPT / 2;

function timeOf(round, rounds, random) {
  const date = new Date();
  date.setDate(date.getDate() - Math.floor(DAYS * (1 - (round + 1) / rounds)) + random.pick([0, 0, -1, -3]));
  return date.setHours(random.pick(HOURS));
}

/**
 * Gives a cabinet that is off a year of paid plays. Beyond 10,000, each entry stands for several, which leaves the
 * same rows on disk as folding would.
 */
export async function fillBooks(data: string, plays: number) {
  mkdirSync(data, { recursive: true });
  await upright(['audits', '--data', data]);
  const database = new Database(join(data, 'cabinet.db'));
  const store = new LedgerStore(database, new KeptValues(database));
  const state = store.open();
  const [random, rounds] = [new Random(plays), Math.min(plays, MOST_ROUNDS)];
  const entries = Array.from({ length: rounds }, (_, round) => {
    const count = Math.floor((plays * (round + 1)) / rounds) - Math.floor((plays * round) / rounds);
    const [at, game, chute] = [timeOf(round, rounds, random), random.pick(GAMES), random.pick([1, 1, 2])];
    const coins = { [`coins${chute}`]: count, [`takings${chute}`]: count * PRICE, bought: count };
    return [
      { kind: 'coin', game: null, amounts: coins },
      { kind: 'play', game, amounts: { plays: count, spent: count, earnings: count * PRICE } },
      { kind: 'end', game, amounts: { timedPlays: count, seconds: count * random.pick([95, 170, 260]) } },
    ].map((entry) => ({ ...entry, id: crypto.randomUUID(), at }));
  }).flat();
  for (const entry of entries) state.add(entry);
  store.save(entries, state);
  database.close();
}
