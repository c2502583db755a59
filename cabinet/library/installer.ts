import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import type { AuthoringCalls, GameLine } from '#core/protocol/authoring.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, COMMAND_LINE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import { BUNDLED } from './bundled-games.ts';
import type { Catalog } from './catalog.ts';
import type { GameHealth } from './game-health.ts';
import type { GameQueries } from './game-queries.ts';
import type { Indexer } from './indexer.ts';
import { readBuiltManifest } from './installed-game.ts';
import { PendingInstall } from './pending-install.ts';
import type { PluginsFolder } from './plugins-folder.ts';

/** Installs, removes and lists games. Scores and settings are kept under a game's id, and are not touched. */
export class Installer implements Feature {
  readonly calls: Handlers<Pick<AuthoringCalls, 'installGame' | 'removeGame' | 'listGames'>> = {
    installGame: { roles: COMMAND_LINE, args: [ARG.id], run: (name) => this.install(name) },
    removeGame: { roles: STAFF, args: [ARG.id], run: (id) => this.remove(id) },
    listGames: { roles: STAFF, args: [], run: () => this.list() },
  };

  constructor(
    private readonly catalog: Catalog,
    private readonly queries: GameQueries,
    private readonly indexer: Indexer,
    private readonly plugins: PluginsFolder,
    private readonly health: GameHealth,
  ) {}

  private async install(name: string): Promise<{ replaced: string | null }> {
    const { plugins } = this;
    await this.catchUp();
    const install = PendingInstall.allIn(plugins.folder).find((waiting) => waiting.name === name);
    if (!install) throw new Refusal('The game was not delivered to this cabinet.');
    const { id } = readBuiltManifest(install.incoming);
    const older = this.catalog.listed(id);
    if (older && older.source !== plugins) {
      const owner = textOf(older.source.describe(older.entry));
      throw new Refusal(`Duplicate id: "${id}" is the id of ${owner}. Choose another.`);
    }
    const entry = this.freeName(id, older?.entry);
    try {
      if (older) install.takeOut(older.entry);
      if (existsSync(join(plugins.folder, entry))) install.takeOut(entry);
      install.putIn(entry);
    } finally {
      install.close();
    }
    this.health.forgive(id);
    await this.indexer.refresh(plugins, entry);
    const refused = this.catalog.refused().find((game) => game.id === entry);
    if (refused) throw new Refusal(refused.error);
    return { replaced: older?.summary.version ?? null };
  }

  /** The id, unless another game was dropped in under that name. A refused entry gives way. */
  private freeName(id: string, replaced: string | undefined): string {
    let name = id;
    for (let copy = 2; this.queries.isListed(this.plugins.name, name) && name !== replaced; copy++)
      name = `${id}-${copy}`;
    return name;
  }

  private async remove(id: string): Promise<void> {
    await this.catchUp();
    const refused = this.catalog.refused().map((game) => game.id);
    const game = refused.includes(id) ? { source: this.plugins, entry: id } : this.catalog.listed(id);
    if (!game) throw this.catalog.noSuchGame(id, refused);
    if (game.source !== this.plugins)
      throw new Refusal(
        message(game.source.name === BUNDLED ? 'library-remove-bundled' : 'library-remove-other', { id }),
      );
    const removal = PendingInstall.open(this.plugins.folder);
    removal.takeOut(game.entry);
    removal.close();
    await this.indexer.refresh(this.plugins);
  }

  private async list(): Promise<GameLine[]> {
    await this.catchUp();
    const failing = this.health.failing();
    const games = this.queries
      .slice({ among: 'all', order: 'operator' })
      .map(({ source, game, standing }): GameLine => {
        const [{ id, title, version, kind }, { enabled, setAside }] = [game.summary, standing];
        const error = setAside && textOf(setAside);
        const failure = failing.get(id);
        const state = { enabled, ok: error === null, error, ...(failure && { failure: textOf(failure) }) };
        return { id, title, version, kind, bundled: source === BUNDLED, ...state };
      });
    const unknown = { title: '', version: '', kind: null, bundled: false, enabled: false, ok: false };
    return [...games, ...this.catalog.refused().map(({ id, error }) => ({ id, ...unknown, error: textOf(error) }))];
  }

  private async catchUp(): Promise<void> {
    await this.indexer.refresh(this.plugins);
    await this.indexer.settled();
  }
}
