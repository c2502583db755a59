import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createNanoEvents } from 'nanoevents';
import type { RefusedGame } from '#core/protocol/games.ts';
import { Refusal } from '#core/refusal.ts';
import { built } from '../kernel/paths.ts';
import { suggest } from '../validation/explain.ts';
import type { Failures } from './failures.ts';
import { InstalledGame } from './installed-game.ts';
import type { PluginsFolder } from './plugins-folder.ts';

export type { InstalledGame };

/** The host has at most one stage in play and one loading; the rest is slack. */
const STAGES_REMEMBERED = 8;

interface Contents {
  readonly games: Map<string, InstalledGame>;
  readonly refused: RefusedGame[];
}

/** The games that came with the cabinet and those in its data folder. */
export class Catalog {
  readonly events = createNanoEvents<{ changed(): void }>();
  private readonly staged = new Map<string, InstalledGame>();
  private previewed: InstalledGame | null = null;
  private gathered?: Contents;
  /** What changed while the cabinet was off has left copies behind too. */
  private swept = false;
  private closed = false;
  private lastRefresh: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly plugins: PluginsFolder,
    private readonly failures: Failures,
  ) {}

  games(): InstalledGame[] {
    return [...this.contents.games.values()];
  }

  refused(): readonly RefusedGame[] {
    return this.contents.refused;
  }

  /** Also finds a game that was removed while in play, so that its last scores are kept. */
  find(id: string): InstalledGame | undefined {
    return this.contents.games.get(id) ?? this.lastStaged(id);
  }

  /** The version that was last played, which an upgrade may have replaced since. */
  lastStaged(id: string): InstalledGame | undefined {
    return [...this.staged.values()].findLast((game) => game.id === id);
  }

  get(id: string): InstalledGame {
    const game = this.find(id);
    if (!game) throw new Refusal(`There is no game "${id}". ${suggest(id, [...this.contents.games.keys()])}`);
    return game;
  }

  /** Why a game is kept from players, or null. */
  setAside(id: string): string | null {
    const game = this.find(id);
    return game && !this.isPreview(game) ? this.failures.reasonToSetAside(game) : null;
  }

  /** Gives a stage the game as it is now, and keeps those files for it. */
  async stage(stage: string, id: string): Promise<void> {
    const { entry } = this.get(id);
    if (entry !== null && this.plugins.hasChanged(entry)) await this.refresh(entry);
    this.staged.set(stage, this.get(id));
    for (const old of [...this.staged.keys()].slice(0, -STAGES_REMEMBERED)) this.staged.delete(old);
  }

  onStage(stage: string): InstalledGame | undefined {
    return this.staged.get(stage);
  }

  /** Offers a build that is not installed, in place of any game with its id. */
  preview(folder: string): void {
    this.previewed = new InstalledGame(folder);
    this.changed();
  }

  isPreview(game: InstalledGame): boolean {
    return game.id === this.previewed?.id;
  }

  /** Catches up with the plugins folder, one refresh at a time. */
  async refresh(closely?: string): Promise<void> {
    if (this.closed) throw new Refusal('The cabinet is stopping. Try again when it is back.');
    const refreshed = this.lastRefresh.then(async () => {
      if (await this.plugins.refresh(closely)) this.changed();
      else if (this.swept) return;
      this.swept = true;
      await this.plugins.sweep([...this.staged.values()].map(({ folder }) => folder));
    });
    this.lastRefresh = refreshed.catch(() => {});
    return refreshed;
  }

  /** A refresh that outlived its service would sweep away the copies that the next one makes. */
  async close(): Promise<void> {
    this.closed = true;
    await this.lastRefresh;
  }

  changed(): void {
    this.gathered = undefined;
    this.events.emit('changed');
  }

  private get contents(): Contents {
    this.gathered ??= this.gather();
    return this.gathered;
  }

  private gather(): Contents {
    // The build has checked these, as the examiner checks the others.
    const bundled = readdirSync(built('plugins')).map((name) => new InstalledGame(built('plugins', name)));
    const games = new Map(bundled.map((game) => [game.id, game]));
    const refused: RefusedGame[] = [];
    const installed: InstalledGame[] = [];
    for (const [entry, verdict] of [...this.plugins.verdicts].sort(([a], [b]) => (a < b ? -1 : 1))) {
      if ('error' in verdict) refused.push({ id: entry, error: verdict.error });
      else {
        const { summary, source, copy } = verdict;
        installed.push(
          new InstalledGame(this.plugins.cache.pathOf(copy.name), { summary, edition: source.full, entry }),
        );
      }
    }
    if (this.plugins.trouble !== null) refused.push({ id: 'plugins', error: this.plugins.trouble });
    // Of two with one id, the one in a folder of that name stays.
    for (const game of installed.sort((a, b) => Number(b.entry === b.id) - Number(a.entry === a.id))) {
      const holder = games.get(game.id);
      if (holder) refused.push(this.duplicate(game.entry ?? game.id, holder));
      else games.set(game.id, game);
    }
    if (this.previewed) games.set(this.previewed.id, this.previewed);
    return { games, refused };
  }

  private duplicate(entry: string, holder: InstalledGame): RefusedGame {
    const pathOf = (name: string) => join(this.plugins.root, name);
    const owner = holder.entry === null ? 'a game that came with the cabinet' : pathOf(holder.entry);
    return { id: entry, error: `${pathOf(entry)}: duplicate id. "${holder.id}" is already the id of ${owner}.` };
  }
}
