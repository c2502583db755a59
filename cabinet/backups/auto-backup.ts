import { messageOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Database } from '../storage/database.ts';
import { takeSnapshot } from '../storage/snapshots.ts';
import type { StorageWatch } from './storage-watch.ts';

/** After the display has started. */
const FIRST_MS = 5000;
const EVERY_MS = 600_000;

/** Keeps a checked copy of the database: soon after the start, every ten minutes in which it changed, and at the end. */
export class AutoBackup implements Feature {
  private timer?: NodeJS.Timeout;
  private copiedChanges = 0;
  private copying = Promise.resolve();

  constructor(
    private readonly data: DataFolder,
    private readonly database: Database,
    private readonly watch: StorageWatch,
    private readonly alerts: Alerts,
  ) {}

  start(): void {
    // The last run may have been cut off before it made its copy.
    this.copiedChanges = -1;
    this.timer = setTimeout(() => {
      this.timer = setInterval(() => this.copyIfChanged(), EVERY_MS);
      void this.copyIfChanged();
    }, FIRST_MS);
  }

  stop(): Promise<void> {
    clearInterval(this.timer);
    return this.copyIfChanged();
  }

  copyIfChanged(): Promise<void> {
    this.copying = this.copying.then(async () => {
      try {
        const { changes, file } = this.database;
        if (changes === this.copiedChanges || file !== this.data.path('cabinet.db')) return;
        await takeSnapshot(this.data);
        this.copiedChanges = changes;
        this.alerts.clear('backup');
      } catch (error) {
        this.watch.notice(error);
        this.alerts.raise('backup', `The automatic backup failed: ${messageOf(error)}`);
      }
    });
    return this.copying;
  }
}
