import { type GameSettings, type GameTerms, gameSettingsForm } from '#core/settings/game-settings.ts';
import type { Feature, KeyedSection } from '../kernel/feature.ts';
import type { Settings } from '../settings/settings.ts';
import type { Catalog } from './catalog.ts';
import type { GameIndex } from './game-index.ts';
import type { GameQueries } from './game-queries.ts';
import { gamesIn, type Standings } from './standings.ts';

/** The settings under `games.ID`. */
export class PerGameSettings implements Feature {
  private readonly section: KeyedSection = {
    names: () => this.queries.ids(),
    has: (id) => this.catalog.find(id) !== undefined,
    formOf: (id) => {
      const game = this.catalog.get(id);
      return gameSettingsForm(game.summary.hasForms ? game.manifest : game.summary);
    },
  };
  readonly keyedSections = { games: this.section };

  constructor(
    private readonly catalog: Catalog,
    private readonly queries: GameQueries,
    private readonly index: GameIndex,
    private readonly standings: Standings,
    private readonly settings: Settings,
  ) {}

  start(): void {
    this.review();
    this.index.events.on('entriesChanged', () => this.review());
  }

  termsOf(game: string): GameTerms {
    return this.standings.termsOf(game);
  }

  ofGame(game: string): GameSettings {
    return this.settings.read(['games', game], this.section.formOf(game)) as GameSettings;
  }

  /** The most credits that a start of any enabled game can cost. */
  dearestPrice(): number {
    return this.queries.dearestPrice();
  }

  /** Reads every stored setting of a game, so that one that no longer fits is reported before anybody plays. */
  private review(): void {
    const keys = this.settings.storedKeys().filter((key) => /^games\.[^.]+\.(settings|options)\./.test(key));
    for (const game of new Set(gamesIn(keys))) {
      try {
        if (this.section.has(game)) this.ofGame(game);
      } catch {
        // Its checked copy is lost. It is reviewed when that has been made again.
      }
    }
  }
}
