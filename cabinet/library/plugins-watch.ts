import type { Feature } from '../kernel/feature.ts';
import type { Log } from '../kernel/log.ts';
import type { Indexer } from './indexer.ts';
import type { PluginsFolder } from './plugins-folder.ts';

/** A thousand games take a few milliseconds to look over, so a fuller folder is looked over less often. */
const LOOK_EVERY_MS = { least: 1000, perGame: 4 };

/** Notices what is dropped into the plugins folder. Polling has no system limit, and outlives a folder that is replaced. */
export class PluginsWatch implements Feature {
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly plugins: PluginsFolder,
    private readonly indexer: Indexer,
    private readonly log: Log,
  ) {}

  start(): void {
    this.lookLater();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private lookLater(): void {
    const look = async () => {
      await this.indexer
        .refresh(this.plugins)
        .catch((error) => this.timer && this.log.warn('The plugins folder could not be read', error));
      if (this.timer) this.lookLater();
    };
    this.timer = setTimeout(look, Math.max(LOOK_EVERY_MS.least, this.plugins.size * LOOK_EVERY_MS.perGame));
  }
}
