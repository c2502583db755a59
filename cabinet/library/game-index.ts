import { createNanoEvents } from 'nanoevents';
import { priceOf } from '#core/credits/price.ts';
import { isOnOffer, type Standing } from '#core/protocol/games.ts';
import type { Database } from '../storage/database.ts';
import type { IndexFile } from './index-file.ts';
import type { Change, FoundGame, GameSource } from './source.ts';
import { isDefaultStanding, type Standings, standingFrom } from './standings.ts';

/** Without letter case or accents, so that Élan is found under E. */
const sortTitleOf = (title: string) => title.trim().normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Writes the index: the entries of each source, and for each id the game that is listed, with its standing. */
export class GameIndex {
  /** `entriesChanged` is for games that came, went or were replaced. `changed` follows it, and any other change. */
  readonly events = createNanoEvents<{ entriesChanged(): void; changed(): void }>();

  constructor(
    private readonly file: IndexFile,
    private readonly standings: Standings,
  ) {}

  /** The sources that have been scanned, each with the edition that it had when its last scan was complete. */
  sources(): Map<string, string | null> {
    const rows = this.file.use((index) => index.all<{ name: string; edition: string | null }>('SELECT * FROM sources'));
    return new Map(rows.map(({ name, edition }) => [name, edition]));
  }

  setEdition(source: string, edition: string | null): void {
    this.file.change((index) => index.run('INSERT OR REPLACE INTO sources VALUES (?, ?)', source, edition));
  }

  stamps(source: string): Map<string, unknown> {
    return this.file.use((index) => {
      const rows = index.all<{ name: string; stamp: string }>(
        'SELECT name, stamp FROM entries WHERE source = ?',
        source,
      );
      return new Map(rows.map(({ name, stamp }) => [name, JSON.parse(stamp)]));
    });
  }

  stamp(source: string, name: string): unknown {
    return this.file.use((index) => {
      const row = index.get<{ stamp: string }>('SELECT stamp FROM entries WHERE source = ? AND name = ?', source, name);
      return row && JSON.parse(row.stamp);
    });
  }

  /** The folders of a source's games, shadowed ones too. */
  folders(source: string): string[] {
    return this.file.use((index) =>
      index
        .all<{ game: string }>('SELECT game FROM entries WHERE source = ? AND game IS NOT NULL', source)
        .map(({ game }) => (JSON.parse(game) as FoundGame).folder),
    );
  }

  apply(source: Pick<GameSource, 'name' | 'precedence'>, changes: readonly Change[]): void {
    this.file.change((index) => {
      index.run('INSERT OR REPLACE INTO sources VALUES (?, NULL)', source.name);
      const ids = changes.flatMap((change) => this.writeEntry(index, source, change));
      for (const id of new Set(ids)) this.list(index, id);
    });
    this.events.emit('entriesChanged');
    this.events.emit('changed');
  }

  forget(source: string): void {
    const gone = [...this.stamps(source).keys()].map((name): Change => ({ name, gone: true }));
    this.apply({ name: source, precedence: 0 }, gone);
    this.file.change((index) => index.run('DELETE FROM sources WHERE name = ?', source));
  }

  /** Follows a change to the settings, failures or plays of these games. Nothing is written for one that is the same. */
  updateStandings(ids: Iterable<string>): void {
    const stale = [...new Set(ids)].filter((id) => this.file.use((index) => this.isStale(index, id)));
    if (stale.length === 0) return;
    this.file.change((index) => {
      for (const id of stale) this.list(index, id);
    });
    this.events.emit('changed');
  }

  /** Catches up with what changed behind the index's back, as by a restored backup. Most games cost nothing. */
  updateEveryStanding(): void {
    const rows = this.file.use((index) => index.all<{ id: string }>('SELECT id FROM games WHERE standing IS NOT NULL'));
    this.updateStandings([...rows.map(({ id }) => id), ...this.standings.ids()]);
  }

  /** Returns the ids that the entry had and has. */
  private writeEntry(index: Database, source: Pick<GameSource, 'name' | 'precedence'>, change: Change): string[] {
    const where = [source.name, change.name];
    const old = index.get<{ id: string | null }>(
      'DELETE FROM entries WHERE source = ? AND name = ? RETURNING id',
      ...where,
    );
    const game = 'game' in change ? change.game : null;
    if (!('gone' in change)) {
      index.run(
        'INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, FALSE)',
        ...where,
        source.precedence,
        JSON.stringify(change.stamp ?? null),
        game?.summary.id ?? null,
        game && JSON.stringify(game),
        'error' in change ? JSON.stringify(change.error) : null,
      );
    }
    return [old?.id, game?.summary.id].flatMap((id) => id ?? []);
  }

  /** Within a source, the entry that is named after the id goes first. */
  private entriesWith(index: Database, id: string) {
    return index.all<{ source: string; name: string; game: string; shadowed: number }>(
      'SELECT source, name, game, shadowed FROM entries WHERE id = ? ORDER BY precedence DESC, name = id DESC, name',
      id,
    );
  }

  private storedStanding(index: Database, id: string): Standing {
    return standingFrom(
      index.get<{ standing: string | null }>('SELECT standing FROM games WHERE id = ?', id)?.standing,
    );
  }

  private isStale(index: Database, id: string): boolean {
    const [listed] = this.entriesWith(index, id);
    if (!listed) return false;
    const stored = this.storedStanding(index, id);
    const standing = this.standings.of(listed.source, JSON.parse(listed.game), () => stored);
    return JSON.stringify(standing) !== JSON.stringify(stored);
  }

  /** Chooses the entry that is listed under an id, and writes its row. */
  private list(index: Database, id: string): void {
    const entries = this.entriesWith(index, id);
    const [listed] = entries;
    if (!listed) return void index.run('DELETE FROM games WHERE id = ?', id);
    for (const entry of entries) {
      const shadowed = Number(entry !== listed);
      if (shadowed !== entry.shadowed)
        index.run('UPDATE entries SET shadowed = ? WHERE source = ? AND name = ?', shadowed, entry.source, entry.name);
    }
    const game: FoundGame = JSON.parse(listed.game);
    const { title, players, hasScores } = game.summary;
    const standing = this.standings.of(listed.source, game, () => this.storedStanding(index, id));
    const sortTitle = sortTitleOf(title);
    index.run(
      'INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      id,
      listed.source,
      listed.name,
      isDefaultStanding(standing) ? null : JSON.stringify(standing),
      sortTitle,
      [...sortTitle][0] ?? '',
      standing.order,
      standing.plays,
      players.min,
      players.max,
      Number(hasScores),
      Number(isOnOffer(standing)),
      Number(standing.setAside !== null),
      standing.enabled ? priceOf(standing, players.max, false) : 0,
    );
  }
}
