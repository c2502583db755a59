import type { GameOrder, GameSet } from '#core/protocol/games.ts';

/**
 * Each order by the columns that come before the title. Games with the same values in them and the same initial lie
 * together, so the groups that a player jumps between are counted from an index alone.
 */
export const ORDER_COLUMNS: Record<GameOrder, readonly string[]> = {
  operator: ['rank', 'initial'],
  plays: ['plays DESC', 'rank', 'initial'],
  players: ['most_players DESC', 'fewest_players DESC', 'rank', 'initial'],
  title: ['initial'],
};

export const SET_CONDITIONS: Record<GameSet, string> = {
  all: 'TRUE',
  offered: 'offered',
  scored: 'has_scores',
  'set aside': 'set_aside',
};

export const orderBy = (order: GameOrder): string => [...ORDER_COLUMNS[order], 'sort_title', 'id'].join(', ');

/** Any other pair works too, and is sorted when it is asked for. */
const INDEXED: readonly [GameSet, GameOrder][] = [
  ['offered', 'operator'],
  ['offered', 'plays'],
  ['offered', 'players'],
  ['offered', 'title'],
  ['all', 'operator'],
  ['scored', 'operator'],
  ['set aside', 'operator'],
];

function indexFor([set, order]: [GameSet, GameOrder]): string {
  const name = `"${set} by ${order}"`;
  if (set === 'all') return `CREATE INDEX ${name} ON games (${orderBy(order)});`;
  // With the condition among its columns, SQLite never has to visit the table to count or skip.
  return `CREATE INDEX ${name} ON games (${orderBy(order)}, ${SET_CONDITIONS[set]}) WHERE ${SET_CONDITIONS[set]};`;
}

export const TABLES = ['build', 'sources', 'entries', 'games'];

/** There are no migrations: another build makes the file anew. */
export const SCHEMA = `
  CREATE TABLE build (edition TEXT NOT NULL);
  CREATE TABLE sources (name TEXT PRIMARY KEY, edition TEXT);

  -- All that the sources hold. An entry is shadowed when another has its id and is listed in its place.
  CREATE TABLE entries (
    source TEXT NOT NULL, name TEXT NOT NULL, precedence INTEGER NOT NULL, stamp TEXT NOT NULL,
    id TEXT, game TEXT, error TEXT, shadowed INTEGER NOT NULL,
    PRIMARY KEY (source, name)
  );
  CREATE INDEX entries_by_id ON entries (id);
  CREATE INDEX unlisted ON entries (name) WHERE error IS NOT NULL OR shadowed;

  -- One row for each id, with what lists are filtered and sorted by. A standing that is the default is NULL.
  CREATE TABLE games (
    id TEXT PRIMARY KEY, source TEXT NOT NULL, entry TEXT NOT NULL, standing TEXT,
    sort_title TEXT NOT NULL, initial TEXT NOT NULL, rank INTEGER NOT NULL, plays INTEGER NOT NULL,
    fewest_players INTEGER NOT NULL, most_players INTEGER NOT NULL, has_scores INTEGER NOT NULL,
    offered INTEGER NOT NULL, set_aside INTEGER NOT NULL, top_price INTEGER NOT NULL
  );
  CREATE INDEX with_standing ON games (id) WHERE standing IS NOT NULL;
  CREATE INDEX by_top_price ON games (top_price);
  ${INDEXED.map(indexFor).join('\n')}
`;
