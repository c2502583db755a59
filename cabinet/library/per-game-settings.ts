import { priceOf } from '#core/credits/price.ts';
import { type GameSettings, type GameTerms, gameSettingsForm, TERMS_FORM } from '#core/settings/game-settings.ts';
import type { Feature, KeyedSection } from '../kernel/feature.ts';
import type { Settings } from '../settings/settings.ts';
import type { Catalog } from './catalog.ts';

/** The settings under `games.ID`. */
export class PerGameSettings implements Feature {
  private readonly section: KeyedSection = {
    names: () => this.catalog.games().map(({ id }) => id),
    has: (id) => this.catalog.find(id) !== undefined,
    formOf: (id) => gameSettingsForm(this.catalog.get(id).manifest),
  };
  readonly keyedSections = { games: this.section };

  constructor(
    private readonly catalog: Catalog,
    private readonly settings: Settings,
  ) {}

  start(): void {
    this.review();
    this.catalog.events.on('changed', () => this.review());
  }

  termsOf(game: string): GameTerms {
    return this.settings.read(['games', game], TERMS_FORM) as GameTerms;
  }

  ofGame(game: string): GameSettings {
    return this.settings.read(['games', game], this.section.formOf(game)) as GameSettings;
  }

  /** The most credits that a start of any enabled game can cost. */
  dearestPrice(): number {
    const prices = this.catalog.games().map(({ id, summary }) => {
      const terms = this.termsOf(id);
      return terms.enabled ? priceOf(terms, summary.players.max, false) : 0;
    });
    return Math.max(0, ...prices);
  }

  /** Reads every stored setting of a game, so that one that no longer fits is reported before anybody plays. */
  private review(): void {
    const games = new Set(
      this.settings.storedKeys().flatMap((key) => /^games\.([^.]+)\.(?:settings|options)\./.exec(key)?.[1] ?? []),
    );
    for (const game of games) if (this.catalog.find(game)) this.ofGame(game);
  }
}
