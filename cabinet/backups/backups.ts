import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import {
  type BackupCalls,
  type BackupFile,
  type Drive,
  RESTORE_PURPOSES,
  type Restoration,
  type RestorePurpose,
} from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, COMMAND_LINE, type Handlers, STAFF } from '../kernel/calls.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Hub } from '../kernel/hub.ts';
import type { Lifecycle } from '../kernel/lifecycle.ts';
import type { Log } from '../kernel/log.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Ledger } from '../money/ledger.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
import { identityOf } from '../storage/files.ts';
import { LOCK_FILE } from '../storage/folder-lock.ts';
import { JOURNAL_FILE } from '../storage/journal.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import type { Archivist } from './archivist.ts';
import { swapStagedFolders } from './staged-restore.ts';

const OWN_FILES = ['cabinet.db', 'cabinet.db-wal', 'cabinet.db-shm', JOURNAL_FILE, LOCK_FILE, 'running.json'];

/** The backups that a person asks for. What reads and writes zips is loaded when it is first needed. */
export class Backups implements Feature {
  readonly calls: Handlers<BackupCalls> = {
    drives: { roles: STAFF, args: [], run: () => this.drives() },
    backupFiles: { roles: STAFF, args: [], run: () => this.files() },
    backUp: { roles: COMMAND_LINE, args: [ARG.text], run: (file) => this.backUp(file) },
    backUpInto: { roles: STAFF, args: [v.nullable(ARG.text)], run: (folder) => this.backUpInto(folder) },
    summariseBackup: {
      roles: STAFF,
      args: [ARG.text],
      run: (file) => this.alone(file, (archivist) => archivist.summarise(file)),
    },
    restore: { roles: STAFF, args: [ARG.text], run: (file) => this.restore(file, null) },
    restoreAs: {
      roles: STAFF,
      args: [ARG.text, v.picklist(RESTORE_PURPOSES)],
      run: (file, purpose) => this.restore(file, purpose),
    },
    subtractBooks: {
      roles: COMMAND_LINE,
      args: [ARG.text],
      run: (file) => this.alone(file, (archivist) => archivist.subtractBooks(file)),
    },
  };
  private work: Promise<unknown> | null = null;

  constructor(
    private readonly data: DataFolder,
    private readonly database: CabinetDatabase,
    private readonly kept: KeptValues,
    private readonly ledger: Ledger,
    private readonly folders: readonly string[],
    private readonly hub: Hub,
    private readonly lifecycle: Lifecycle,
    private readonly log: Log,
  ) {}

  async stop(): Promise<void> {
    await this.work;
  }

  private async drives(): Promise<Drive[]> {
    return (await import('./drives.ts')).mountDrives();
  }

  /** Newest first. */
  private async files(): Promise<BackupFile[]> {
    const { backupsIn } = await import('./backup-shelf.ts');
    const places = [{ name: message('drive-own'), folder: this.data.path('backups') }, ...(await this.drives())];
    const files = await Promise.all(places.map(({ name, folder }) => (folder ? backupsIn(folder, name) : [])));
    return files.flat().sort((a, b) => b.time - a.time);
  }

  private backUp(file: string): Promise<void> {
    return this.alone(file, (archivist) => archivist.write(file));
  }

  private async backUpInto(drive: string | null): Promise<string> {
    const { backupName, pruneBackups } = await import('./backup-shelf.ts');
    const folder = drive ?? this.data.path('backups');
    if (drive === null) mkdirSync(folder, { recursive: true });
    const name = backupName(folder);
    await this.backUp(join(folder, name));
    if (drive === null) await pruneBackups(folder, name);
    return name;
  }

  /** Features remember what they have read, so a running service is built anew. */
  private async restore(file: string, purpose: RestorePurpose | null): Promise<Restoration> {
    const restoration = await this.alone(file, (archivist) => archivist.restore(file, purpose));
    this.log.info(`Restored ${file}. The books are ${purpose === 'second cabinet' ? 'left out' : restoration.books}.`);
    if (this.hub.running) this.lifecycle.rebuild();
    else swapStagedFolders(this.data, this.kept);
    return restoration;
  }

  private async alone<Result>(file: string, work: (archivist: Archivist) => Promise<Result>): Promise<Result> {
    if (this.isOwnFile(file)) throw new Refusal(message('backup-own-file', { file }));
    if (this.work) throw new Refusal(message('backup-busy'));
    const started = import('./archivist.ts').then(({ Archivist }) =>
      work(new Archivist(this.data, this.database, this.kept, this.ledger, this.folders)),
    );
    this.work = started;
    try {
      return await started;
    } finally {
      this.work = null;
    }
  }

  /** By any path, since even reading the open database would drop the cabinet's locks on it. */
  private isOwnFile(file: string): boolean {
    const own = OWN_FILES.map((name) => this.data.path(name));
    return own.includes(file) || (existsSync(file) && own.map(identityOf).includes(identityOf(file)));
  }
}
