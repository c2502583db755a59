import type { Log } from '../kernel/log.ts';
import type { Display } from './display.ts';
import type { DisplayProcess } from './display-process.ts';

/** Fetches a display for a machine that has none. */
export class Downloads {
  private running: DisplayProcess | null = null;

  constructor(private readonly log: Log) {}

  async fetchIfNone(displays: readonly Display[]): Promise<void> {
    for (const display of displays) {
      const download = displays.some((any) => any.locate()) ? null : display.fetch?.();
      if (!download) continue;
      this.running = download;
      console.log(`Downloading ${display.name}, once.`);
      if ((await download.ended) || download.wasStopped) continue;
      const failure = `The download of ${display.name} failed: ${download.lastWords}`;
      this.log.info(failure);
      console.error(failure);
    }
  }

  async stop(): Promise<void> {
    await this.running?.stop();
  }
}
