import type { GameListing } from '#core/protocol/games.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Catalog } from '../library/catalog.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Plays } from '../money/plays.ts';
import type { Settings } from '../settings/settings.ts';

/** The games as the host lists them. */
export class Lineup implements Feature {
  readonly topics = { games: () => this.listings(), refusedGames: () => this.catalog.refused() };

  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Settings,
    private readonly games: PerGameSettings,
    private readonly plays: Plays,
    private readonly hub: Hub,
  ) {}

  start(): void {
    this.catalog.events.on('changed', () => this.hub.changed('games', 'refusedGames'));
    this.settings.events.on('changed', () => this.hub.changed('games'));
    this.plays.events.on('ended', () => this.hub.changed('games'));
  }

  private listings(): GameListing[] {
    const counts = this.plays.counts();
    const sortKey = ({ title }: GameListing) => title.toLowerCase();
    return this.catalog
      .games()
      .map(({ id, summary: { title, pitch, players, art, demo, hasScores } }) => ({
        id,
        kind: 'phaser' as const,
        title,
        pitch,
        players,
        art,
        demo,
        hasScores,
        ...this.games.termsOf(id),
        plays: counts.get(id) ?? 0,
        setAside: this.catalog.setAside(id),
      }))
      .sort((a, b) => a.order - b.order || (sortKey(a) < sortKey(b) ? -1 : 1));
  }
}
