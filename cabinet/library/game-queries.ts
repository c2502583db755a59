import { isDeepStrictEqual } from 'node:util';
import { message, type Text } from '#core/messages/message.ts';
import type { GameGroup, GameListing, GameOrder, GameQuery, GameSet, Standing } from '#core/protocol/games.ts';
import type { IndexFile } from './index-file.ts';
import { ORDER_COLUMNS, orderBy, SET_CONDITIONS } from './index-schema.ts';
import type { FoundGame } from './source.ts';
import { standingFrom } from './standings.ts';

export interface IndexedGame {
  readonly source: string;
  readonly entry: string;
  readonly game: FoundGame;
  readonly standing: Standing;
}

/** An entry that is refused, or whose id another has. */
export interface UnlistedEntry {
  readonly source: string;
  readonly name: string;
  readonly id: string | null;
  readonly error: Text | null;
}

/** Only the columns of its order are there. */
interface Run {
  readonly size: number;
  readonly initial: string;
  readonly plays: number;
  readonly fewest_players: number;
  readonly most_players: number;
}

const initialOf = ({ initial }: Run) => initial.toUpperCase();

const GROUP_LABELS: Record<GameOrder, (run: Run) => Text> = {
  operator: initialOf,
  plays: (run) => (run.plays > 0 ? message('library-group-plays', { count: run.plays }) : initialOf(run)),
  players: ({ fewest_players: min, most_players: max }) =>
    min === max
      ? message('library-group-players', { count: min })
      : message('library-group-player-range', { min, max }),
  title: initialOf,
};

/** The entry is looked up for the rows that are returned, and not for those that an offset skips. */
const SELECT_GAMES = `SELECT source, entry, standing,
  (SELECT game FROM entries WHERE entries.source = games.source AND name = entry) AS game FROM games`;

const nameOf = (column: string) => column.replace(' DESC', '');

export function listingOf({ game, standing }: IndexedGame): GameListing {
  const { version: _version, hasForms: _hasForms, ...facts } = game.summary;
  return { ...facts, ...standing };
}

/** Reads the index. */
export class GameQueries {
  constructor(private readonly file: IndexFile) {}

  find(id: string): IndexedGame | undefined {
    return this.games('WHERE id = ?', id)[0];
  }

  /** A run of a list, or all of it. */
  slice({ among, order }: GameQuery, offset = 0, limit = -1): IndexedGame[] {
    return this.games(`WHERE ${SET_CONDITIONS[among]} ORDER BY ${orderBy(order)} LIMIT ? OFFSET ?`, limit, offset);
  }

  /** In the operator's order. */
  ids(limit = -1): string[] {
    const sql = `SELECT id FROM games ORDER BY ${orderBy('operator')} LIMIT ?`;
    return this.file.use((index) => index.all<{ id: string }>(sql, limit)).map(({ id }) => id);
  }

  count(among: GameSet): number {
    return this.file.use((index) => index.value(`SELECT count(*) FROM games WHERE ${SET_CONDITIONS[among]}`));
  }

  /** How long a list is, and where each of its groups starts. */
  outline({ among, order }: GameQuery): { count: number; groups: GameGroup[] } {
    const columns = ORDER_COLUMNS[order];
    const names = columns.map(nameOf).join(', ');
    const runs = this.file.use((index) =>
      index.all<Run>(
        `SELECT ${names}, count(*) AS size FROM games WHERE ${SET_CONDITIONS[among]} GROUP BY ${names} ORDER BY ${columns}`,
      ),
    );
    const groups: GameGroup[] = [];
    let count = 0;
    for (const run of runs) {
      const label = GROUP_LABELS[order](run);
      if (!isDeepStrictEqual(label, groups.at(-1)?.label)) groups.push({ start: count, label });
      count += run.size;
    }
    return { count, groups };
  }

  /** How many games of a list come before this one, or null if it is not in the list. */
  placeOf({ among, order }: GameQuery, id: string): number | null {
    const columns = [...ORDER_COLUMNS[order], 'sort_title', 'id'];
    const condition = SET_CONDITIONS[among];
    // Those that are ahead by the first column, plus those that tie on it and are ahead by the second, and so on.
    const counts = columns.map((column, depth) => {
      const ties = columns.slice(0, depth).map((tied) => `${nameOf(tied)} = own.${nameOf(tied)}`);
      const ahead = `${nameOf(column)} ${column.endsWith('DESC') ? '>' : '<'} own.${nameOf(column)}`;
      return `(SELECT count(*) FROM games WHERE ${[condition, ...ties, ahead].join(' AND ')})`;
    });
    const sql = `SELECT ${counts.join(' + ')} AS place FROM games AS own WHERE id = ? AND ${condition}`;
    return this.file.use((index) => index.get<{ place: number }>(sql, id))?.place ?? null;
  }

  /** The most credits that a start of any enabled game can cost. */
  dearestPrice(): number {
    return this.file.use((index) => index.value<number | null>('SELECT max(top_price) FROM games')) ?? 0;
  }

  /** Whether a game is listed from this entry. */
  isListed(source: string, name: string): boolean {
    const sql = 'SELECT 1 FROM entries WHERE source = ? AND name = ? AND id IS NOT NULL AND NOT shadowed';
    return this.file.use((index) => index.get(sql, source, name)) !== undefined;
  }

  unlisted(): UnlistedEntry[] {
    return this.file.use((index) =>
      index
        .all<UnlistedEntry & { error: string | null }>(
          'SELECT source, name, id, error FROM entries WHERE error IS NOT NULL OR shadowed ORDER BY name',
        )
        .map((entry) => ({ ...entry, error: entry.error && JSON.parse(entry.error) })),
    );
  }

  private games(clauses: string, ...parameters: (string | number)[]): IndexedGame[] {
    return this.file.use((index) =>
      index
        .all<Record<keyof IndexedGame, string>>(`${SELECT_GAMES} ${clauses}`, ...parameters)
        .map((row) => ({ ...row, game: JSON.parse(row.game), standing: standingFrom(row.standing) })),
    );
  }
}
