import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { AuthoringCalls, GameLine } from '#core/protocol/authoring.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, COMMAND_LINE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import { suggest } from '../validation/explain.ts';
import type { Catalog } from './catalog.ts';
import { Delivery } from './delivery.ts';
import type { Failures } from './failures.ts';
import { InstalledGame } from './installed-game.ts';
import type { PluginsFolder } from './plugins-folder.ts';

/** Installs, removes and lists games. Scores and settings are kept under a game's id, and are not touched. */
export class Installer implements Feature {
  readonly calls: Handlers<Pick<AuthoringCalls, 'installGame' | 'removeGame' | 'listGames'>> = {
    installGame: { roles: COMMAND_LINE, args: [ARG.id], run: (delivery) => this.install(delivery) },
    removeGame: { roles: STAFF, args: [ARG.id], run: (id) => this.remove(id) },
    listGames: { roles: STAFF, args: [], run: () => this.list() },
  };

  constructor(
    private readonly catalog: Catalog,
    private readonly plugins: PluginsFolder,
    private readonly failures: Failures,
  ) {}

  private async install(name: string): Promise<{ replaced: string | null }> {
    await this.catalog.refresh();
    const delivery = Delivery.allIn(this.plugins.root).find((waiting) => waiting.name === name);
    if (!delivery) throw new Refusal('The game was not delivered to this cabinet.');
    const { id } = new InstalledGame(delivery.incoming);
    const older = this.installed(id);
    if (older?.entry === null)
      throw new Refusal(`Duplicate id: "${id}" is the id of a game that came with the cabinet. Choose another.`);
    const entry = this.freeName(id, older?.entry);
    try {
      if (older) delivery.takeOut(older.entry);
      if (existsSync(join(this.plugins.root, entry))) delivery.takeOut(entry);
      delivery.putIn(entry);
    } finally {
      delivery.close();
    }
    this.failures.clear(id);
    await this.catalog.refresh(entry);
    const verdict = this.plugins.verdicts.get(entry);
    if (verdict && 'error' in verdict) throw new Refusal(verdict.error);
    return { replaced: older?.summary.version ?? null };
  }

  /** The id, unless another game was dropped in under that name. A refused entry gives way. */
  private freeName(id: string, replaced: string | undefined): string {
    const taken = new Set(this.catalog.games().map(({ entry }) => entry));
    let name = id;
    for (let copy = 2; taken.has(name) && name !== replaced; copy++) name = `${id}-${copy}`;
    return name;
  }

  private async remove(id: string): Promise<void> {
    await this.catalog.refresh();
    const refused = this.catalog.refused().find((game) => game.id === id);
    const entry = refused ? refused.id : this.installed(id)?.entry;
    if (entry === null)
      throw new Refusal(`${id} came with the cabinet. To hide it: upright config set games.${id}.enabled false`);
    if (entry === undefined) {
      const ids = [...this.catalog.games(), ...this.catalog.refused()].map((game) => game.id);
      throw new Refusal(`There is no game "${id}". ${suggest(id, ids)}`);
    }
    const delivery = Delivery.open(this.plugins.root);
    delivery.takeOut(entry);
    delivery.close();
    await this.catalog.refresh();
  }

  private async list(): Promise<GameLine[]> {
    await this.catalog.refresh();
    const games = this.catalog.games().map(({ id, entry, summary: { title, version } }) => {
      const error = this.catalog.setAside(id);
      return { id, title, version, bundled: entry === null, ok: error === null, error };
    });
    const refused = this.catalog.refused().map((game) => ({ ...game, title: '', version: '', bundled: false }));
    return [...games, ...refused.map((game) => ({ ...game, ok: false }))];
  }

  private installed(id: string): InstalledGame | undefined {
    return this.catalog.games().find((game) => game.id === id);
  }
}
