import type { Log } from '../kernel/log.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import type { Display } from './display.ts';
import type { DisplayProcess } from './display-process.ts';

const SCOPE = 'display-downloads';

/** Fetches a display that the machine lacks. Beside one that works, a download that has failed is not tried again. */
export class Downloads {
  private running: DisplayProcess | null = null;

  constructor(
    private readonly kept: KeptValues,
    private readonly log: Log,
  ) {}

  async fetchMissing(displays: readonly Display[], { needed }: { needed: boolean }): Promise<void> {
    for (const display of displays) {
      if (display.locate() || (!needed && this.kept.get(SCOPE, display.name))) continue;
      const download = display.fetch?.();
      if (!download) continue;
      this.running = download;
      if (needed) console.log(`Downloading ${display.name}, once.`);
      if ((await download.ended) || download.wasStopped) continue;
      this.log.info(`The download of ${display.name} failed: ${download.lastWords}`);
      this.kept.set(SCOPE, display.name, 'failed');
    }
  }

  async stop(): Promise<void> {
    await this.running?.stop();
  }
}
