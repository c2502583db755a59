import { message } from '#core/messages/message.ts';
import { reasonOf } from '#core/refusal.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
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
    private readonly database: CabinetDatabase,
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
        this.database.keepInPlace();
        const { written, isStandIn, auditor } = this.database;
        if (written === this.copiedChanges || isStandIn) return;
        await takeSnapshot(this.data, auditor);
        this.copiedChanges = written;
        this.alerts.clear('backup');
      } catch (error) {
        this.watch.notice(error);
        this.alerts.raise('backup', message('backup-automatic-failed', { cause: reasonOf(error) }));
      }
    });
    return this.copying;
  }
}
