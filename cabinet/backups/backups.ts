import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { BackupCalls, BackupFile, Drive, Restoration } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, COMMAND_LINE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { Log } from '../kernel/log.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Database } from '../storage/database.ts';
import { backupName, backupsIn, pruneBackups } from './backup-shelf.ts';
import { applyStagedRestore } from './staged-restore.ts';

const OWN_FILES = ['cabinet.db', 'cabinet.lock', 'running.json'];

type Archives = typeof import('./backup-files.ts');

/** The backups that a person asks for. */
export class Backups implements Feature {
  readonly calls: Handlers<BackupCalls> = {
    drives: { roles: STAFF, args: [], run: () => this.drives() },
    backupFiles: { roles: STAFF, args: [], run: () => this.files() },
    backUp: { roles: COMMAND_LINE, args: [ARG.text], run: (file) => this.backUp(file) },
    backUpInto: { roles: STAFF, args: [v.nullable(ARG.text)], run: (folder) => this.backUpInto(folder) },
    restore: { roles: STAFF, args: [ARG.text], run: (file) => this.restore(file) },
  };
  private busy = false;

  constructor(
    private readonly data: DataFolder,
    private readonly database: Database,
    private readonly hub: Hub,
    private readonly lifecycle: Lifecycle,
    private readonly log: Log,
  ) {}

  private async drives(): Promise<Drive[]> {
    return (await import('./drives.ts')).mountDrives();
  }

  /** Newest first. */
  private async files(): Promise<BackupFile[]> {
    const places = [{ name: 'This cabinet', folder: this.data.path('backups') }, ...(await this.drives())];
    return places
      .flatMap(({ name, folder }) => (folder ? backupsIn(folder, name) : []))
      .sort((a, b) => b.time - a.time);
  }

  private backUp(file: string): Promise<void> {
    return this.alone(file, ({ writeBackup }) => writeBackup(this.data, this.database, file));
  }

  private async backUpInto(folder: string | null): Promise<string> {
    const name = backupName();
    if (folder === null) mkdirSync(this.data.path('backups'), { recursive: true });
    await this.backUp(join(folder ?? this.data.path('backups'), name));
    if (folder === null) pruneBackups(this.data, name);
    return name;
  }

  /** Features remember what they have read, so a running service is built anew. */
  private async restore(file: string): Promise<Restoration> {
    const restoration = await this.alone(file, ({ stageRestore }) => stageRestore(this.data, this.database, file));
    this.log.info(`Restoring ${file}. The books are ${restoration.books}.`);
    if (this.hub.running) this.lifecycle.rebuild();
    else applyStagedRestore(this.data, this.database);
    return restoration;
  }

  private async alone<Result>(file: string, work: (archives: Archives) => Promise<Result>): Promise<Result> {
    if (OWN_FILES.some((name) => file.startsWith(this.data.path(name))))
      throw new Refusal(`${file} is in use by the cabinet itself.`);
    if (this.busy) throw new Refusal('Another backup or restore is under way. Try again in a moment.');
    this.busy = true;
    try {
      return await work(await import('./backup-files.ts'));
    } finally {
      this.busy = false;
    }
  }
}
