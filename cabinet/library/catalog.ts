import { message, type Text } from '#core/messages/message.ts';
import type { GameSet, RefusedGame } from '#core/protocol/games.ts';
import { Refusal } from '#core/refusal.ts';
import { suggestion } from '../validation/suggestion.ts';
import type { GameIndex } from './game-index.ts';
import type { GameQueries, IndexedGame } from './game-queries.ts';
import type { Indexer } from './indexer.ts';
import { InstalledGame } from './installed-game.ts';
import { PREVIEW } from './preview-build.ts';
import type { GameSource } from './source.ts';
import type { StagedGames } from './staged-games.ts';

export type { InstalledGame };

/** So many games keep their manifests in memory. */
const GAMES_AT_HAND = 64;

/** The games of every source, as the rest of the service finds them. It reads the index, and never waits for a scan. */
export class Catalog {
  private readonly atHand = new Map<string, InstalledGame>();

  constructor(
    private readonly sources: readonly GameSource[],
    private readonly queries: GameQueries,
    private readonly index: GameIndex,
    private readonly indexer: Indexer,
    private readonly staged: StagedGames,
  ) {}

  get events(): GameIndex['events'] {
    return this.index.events;
  }

  /** In the operator's order. */
  games(among: GameSet): InstalledGame[] {
    return this.queries.slice({ among, order: 'operator' }).flatMap((indexed) => this.gameOf(indexed) ?? []);
  }

  refused(): RefusedGame[] {
    return this.queries.unlisted().flatMap(({ source, name, id, error }): RefusedGame[] => {
      if (error !== null) return [{ id: name, error }];
      const holder = id === null ? undefined : this.listed(id);
      if (!holder || holder.source.name === PREVIEW) return [];
      const [entry, owner] = [this.sourceNamed(source)?.describe(name) ?? name, holder.source.describe(holder.entry)];
      return [{ id: name, error: message('library-duplicate-id', { entry, id: holder.id, owner }) }];
    });
  }

  listed(id: string): InstalledGame | undefined {
    const indexed = this.queries.find(id);
    return indexed && this.gameOf(indexed);
  }

  /** Also finds a game that was removed while in play, so that its last scores are kept. */
  find(id: string): InstalledGame | undefined {
    return this.listed(id) ?? this.staged.last(id);
  }

  get(id: string): InstalledGame {
    const game = this.find(id);
    if (!game) throw this.noSuchGame(id);
    return game;
  }

  noSuchGame(id: string, otherNames: readonly string[] = []): Refusal {
    return new Refusal(
      message('library-no-game', { id, hint: suggestion(id, [...this.queries.ids(), ...otherNames]) }),
    );
  }

  /** Why a game is kept from players, or null. */
  setAside(id: string): Text | null {
    return this.queries.find(id)?.standing.setAside ?? null;
  }

  /** The version that was last played, which an upgrade may have replaced since. */
  lastStaged(id: string): InstalledGame | undefined {
    return this.staged.last(id);
  }

  /** Gives a stage the game as it is now, and keeps those files for it. */
  async stage(stage: string, id: string): Promise<void> {
    const { source, entry } = this.get(id);
    const stamp = this.index.stamp(source.name, entry);
    if (stamp !== undefined && source.hasChanged?.(entry, stamp)) await this.indexer.refresh(source, entry);
    this.staged.set(stage, this.get(id));
  }

  onStage(stage: string): InstalledGame | undefined {
    return this.staged.on(stage);
  }

  private gameOf({ source: sourceName, entry, game }: IndexedGame): InstalledGame | undefined {
    const source = this.sourceNamed(sourceName);
    if (!source) return undefined;
    const key = JSON.stringify([sourceName, entry, game.folder, game.edition]);
    const installed = this.atHand.get(key) ?? new InstalledGame(source, entry, game);
    if (this.atHand.size >= GAMES_AT_HAND) this.atHand.clear();
    this.atHand.set(key, installed);
    return installed;
  }

  private sourceNamed(name: string): GameSource | undefined {
    return this.sources.find((source) => source.name === name);
  }
}
