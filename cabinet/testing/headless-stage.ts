import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { buildGame } from '../authoring/build-game.ts';
import { UnseenStage } from '../authoring/trial/unseen-stage.ts';

/** The fake clock runs until it is paused, and can only be paused ahead of itself. */
const PAUSED_AT_MS = 3_600_000;
export const PATIENCE_MS = 60_000;

/** A stage for an author's own tests, with a build of its own and a clock that is a fake. */
export class HeadlessStage extends UnseenStage {
  static async build(source: string): Promise<{ stage: HeadlessStage; manifest: Manifest }> {
    const folder = mkdtempSync(join(tmpdir(), 'upright-'));
    try {
      const { manifest } = await buildGame(source, folder);
      return { stage: new HeadlessStage(folder, manifest, PATIENCE_MS), manifest };
    } catch (error) {
      rmSync(folder, { recursive: true, force: true });
      throw error;
    }
  }

  openStopped(size: readonly [number, number]): Promise<void> {
    return this.open({
      size,
      trusted: true,
      async prepare({ clock }) {
        await clock.install({ time: 0 });
        await clock.pauseAt(PAUSED_AT_MS);
      },
    });
  }

  override async close(): Promise<void> {
    await super.close();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
