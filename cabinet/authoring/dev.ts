import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { ContainerModule } from 'inversify';
import type { Preview } from '#core/protocol/authoring.ts';
import { messageOf } from '#core/refusal.ts';
import { FEATURE, type Feature } from '../kernel/feature.ts';
import { GameHealth } from '../library/game-health.ts';
import { Indexer } from '../library/indexer.ts';
import { PreviewBuild } from '../library/preview-build.ts';
import { GAME_SOURCE } from '../library/source.ts';
import { excerptFor } from '../library/source-stack.ts';
import { fullStamp } from '../library/stamps.ts';
import { buildGame } from './build-game.ts';
import { refreshEditorKit } from './editor-kit.ts';
import { Previews, printable } from './previews.ts';

const LOOK_EVERY_MS = 80;
/** The build in play, and the one before it, which may still be on its way out. */
const BUILDS_KEPT = 2;
const STAGE_FRAME = /\n\s+at (.*_upright\/.*|.*\((index \d+|<anonymous>)\)$)/gm;

/** Builds a game whenever its folder changes, and has the cabinet play each build. */
class Rebuilder implements Feature {
  private stamp = '';
  private stopped = false;

  constructor(
    private readonly source: string,
    private readonly builds: string,
    private readonly previewBuild: PreviewBuild,
    private readonly indexer: Indexer,
    private readonly health: GameHealth,
    private readonly previews: Previews,
  ) {}

  async start(): Promise<void> {
    this.health.events.on('previewFailed', (stack) => this.complain(stack.replace(STAGE_FRAME, '')));
    this.health.events.on('previewTroubled', (stack) => this.print(stack.replace(STAGE_FRAME, '')));
    refreshEditorKit(this.source);
    await this.look();
    void this.keepLooking();
  }

  stop(): void {
    this.stopped = true;
  }

  private async keepLooking(): Promise<void> {
    while (!this.stopped) await delay(LOOK_EVERY_MS).then(() => this.look());
  }

  private async look(): Promise<void> {
    const stamp = fullStamp(this.source);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    const build = this.preview.build + 1;
    const folderOf = (number: number) => join(this.builds, `build-${number}`);
    try {
      const { manifest } = await buildGame(this.source, folderOf(build));
      this.previewBuild.folder = folderOf(build);
      await this.indexer.refresh(this.previewBuild);
      this.previews.show({ game: manifest.id, build, problem: null });
      console.log(`Built ${manifest.id}.`);
      rmSync(folderOf(build - BUILDS_KEPT), { recursive: true, force: true });
    } catch (error) {
      this.complain(messageOf(error));
    }
  }

  private complain(message: string): void {
    this.previews.show({ ...this.preview, problem: this.print(message) });
  }

  /** Prints a message with the lines of source that it is about, and returns all of that. */
  private print(message: string): string {
    const problem = `${message}\n\n${excerptFor(message, this.source)}`.trimEnd();
    console.error(printable(problem));
    return problem;
  }

  private get preview(): Preview {
    return this.previews.current ?? { game: null, build: 0, problem: null };
  }
}

/** What `upright dev` adds to a cabinet. `builds` is a scratch folder. */
export const devModule = (source: string, builds: string) =>
  new ContainerModule(({ bind }) => {
    const previewBuild = new PreviewBuild();
    bind(GAME_SOURCE).toConstantValue(previewBuild);
    bind(FEATURE).toResolvedValue(
      (indexer: Indexer, health: GameHealth, previews: Previews) =>
        new Rebuilder(source, builds, previewBuild, indexer, health, previews),
      [Indexer, GameHealth, Previews],
    );
  });
