import { existsSync } from 'node:fs';
import { message } from '#core/messages/message.ts';
import type { Alerts } from '../kernel/alerts.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
import { checkFile } from '../storage/checked.ts';
import { Damaged, DiskTrouble, isDamage } from '../storage/database.ts';
import { freeBytes, LOW_DISK_BYTES } from '../storage/spare-folder.ts';

const LOOK_MS = 5000;

/** Tells the operator of a full or read-only disk, notices when it is mended, and has a damaged or deleted database replaced. */
export class StorageWatch implements Feature {
  private timer?: NodeJS.Timeout;
  private refusing = false;
  private suspect = false;

  constructor(
    private readonly data: DataFolder,
    private readonly database: CabinetDatabase,
    private readonly alerts: Alerts,
    private readonly lifecycle: Lifecycle,
  ) {}

  start(): void {
    this.database.onError = (error) => this.notice(error);
    this.timer = setInterval(() => this.look(), LOOK_MS);
    this.look();
  }

  stop(): void {
    clearInterval(this.timer);
  }

  /** Takes an error that working with the database has met. */
  notice(error: unknown): void {
    this.suspect ||= isDamage(error) || error instanceof Damaged;
    if (!(error instanceof DiskTrouble)) return;
    this.refusing = true;
    this.sayRefusing();
  }

  private look(): void {
    try {
      if (this.database.isStandIn) this.database.leaveStandIn();
      this.database.keepInPlace();
      if (this.suspect) checkFile(this.database.file, this.database.auditor);
      if (this.refusing) this.tryWriting();
    } catch (error) {
      // Opening the database again sets it aside.
      if (error instanceof Damaged) this.lifecycle.rebuild();
      else this.sayRefusing();
      return;
    }
    [this.refusing, this.suspect] = [false, false];
    if (freeBytes(this.data.root) >= LOW_DISK_BYTES) this.alerts.clear('disk');
    else this.alerts.raise('disk', message('disk-nearly-full', { folder: this.data.root }));
  }

  private tryWriting(): void {
    this.database.exec(`PRAGMA user_version = ${this.database.value<number>('PRAGMA user_version')}`);
  }

  private sayRefusing(): void {
    const folder = this.data.root;
    const isFull = existsSync(folder) && freeBytes(folder) < LOW_DISK_BYTES;
    this.alerts.raise('disk', isFull ? message('disk-full', { folder }) : message('disk-failing', { folder }));
  }
}
