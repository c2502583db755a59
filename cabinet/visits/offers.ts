import { priceOf } from '#core/credits/price.ts';
import type { GameTerms } from '#core/settings/game-settings.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import type { Catalog } from '../library/catalog.ts';
import type { PerGameSettings } from '../library/per-game-settings.ts';
import type { Settings } from '../settings/settings.ts';

/** Prices are in credits. */
export interface Offer {
  readonly terms: GameTerms;
  readonly manifest: Manifest;
  /** For a start, and for each continue. */
  readonly price: number;
  readonly joinPrice: number;
}

/** What a game costs at this moment. */
export class Offers {
  constructor(
    private readonly catalog: Catalog,
    private readonly games: PerGameSettings,
    private readonly settings: Settings,
  ) {}

  onChange(listener: () => void): void {
    this.settings.events.on('changed', listener);
    this.catalog.events.on('changed', listener);
  }

  /** Null when the game is switched off, set aside or removed. */
  of(game: string, players: number): Offer | null {
    const [installed, terms] = [this.catalog.find(game), this.games.termsOf(game)];
    if (!installed || !terms.enabled || this.catalog.setAside(game) !== null) return null;
    const priceFor = (count: number) => priceOf(terms, count, this.settings.current.coins.freePlay);
    const price = priceFor(players);
    return { terms, manifest: installed.manifest, price, joinPrice: priceFor(players + 1) - price };
  }
}
