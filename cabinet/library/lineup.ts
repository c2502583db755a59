import * as v from 'valibot';
import { GAME_ORDERS, GAME_SETS, type LibraryCalls, MOST_GAMES_PER_CALL } from '#core/protocol/games.ts';
import { ARG, EVERYONE, type Handlers } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Catalog } from './catalog.ts';
import type { GameIndex } from './game-index.ts';
import { type GameQueries, listingOf } from './game-queries.ts';
import type { Standings } from './standings.ts';

const QUERY = v.object({ among: v.picklist(GAME_SETS), order: v.picklist(GAME_ORDERS) });

/** The games as the pages list them: a page at a time. */
export class Lineup implements Feature {
  readonly topics = {
    library: () => ({ revision: this.revision, onOffer: this.queries.count('offered') }),
    refusedGames: () => this.catalog.refused(),
  };
  readonly calls: Handlers<LibraryCalls> = {
    outlineGames: {
      roles: EVERYONE,
      args: [QUERY, v.nullable(ARG.id)],
      run: (query, id) => ({
        ...this.queries.outline(query),
        place: id === null ? null : this.queries.placeOf(query, id),
      }),
    },
    sliceGames: {
      roles: EVERYONE,
      args: [QUERY, ARG.count, v.pipe(ARG.count, v.maxValue(MOST_GAMES_PER_CALL))],
      run: (query, offset, limit) => this.queries.slice(query, offset, limit).map(listingOf),
    },
    findGame: {
      roles: EVERYONE,
      args: [ARG.id],
      run: (id) => {
        const indexed = this.queries.find(id);
        return indexed ? listingOf(indexed) : null;
      },
    },
  };
  private revision = 0;

  constructor(
    private readonly catalog: Catalog,
    private readonly queries: GameQueries,
    private readonly index: GameIndex,
    private readonly standings: Standings,
    private readonly hub: Hub,
  ) {}

  start(): void {
    this.index.events.on('entriesChanged', () => this.hub.changed('refusedGames'));
    this.index.events.on('changed', () => {
      this.revision++;
      this.hub.changed('library');
    });
  }

  /** Tells the library how often each game has been played. */
  setPlayCounts(counts: ReadonlyMap<string, number>): void {
    const before = this.standings.plays;
    this.standings.plays = counts;
    if (!before) return this.index.updateEveryStanding();
    this.index.updateStandings([...before.keys(), ...counts.keys()].filter((id) => before.get(id) !== counts.get(id)));
  }
}
