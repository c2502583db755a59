import { existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { message } from '#core/messages/message.ts';
import type { BackupSummary, Restoration, RestorePurpose } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Ledger } from '../money/ledger.ts';
import { storeIn } from '../money/ledger-store.ts';
import {
  booksAfterRestore,
  entryCountOf,
  joinBooks,
  lacksEntriesOf,
  lifetimeTakings,
  shareRuns,
  withoutBooks,
} from '../money/restored-books.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
import { CABINET_ID, cabinetId, renewCabinetId } from '../storage/cabinet-id.ts';
import { examine } from '../storage/checked.ts';
import { putInPlace } from '../storage/files.ts';
import type { KeptValues } from '../storage/kept-values.ts';
import { revisionOf } from '../storage/revision.ts';
import { copyDatabase } from '../storage/snapshots.ts';
import { writableFolder } from '../storage/spare-folder.ts';
import { DATABASE_ENTRY, filesBelow, pack } from './archive.ts';
import { causeOf } from './cause.ts';
import { copyTables } from './copy-tables.ts';
import { readBackup, type Unpacked } from './read-backup.ts';
import { nextSafetyCopy, pruneSafetyCopies } from './safety-copies.ts';
import { RESTORE_COMMITTED, STAGED, swapStagedFolders } from './staged-restore.ts';

/** Books with more entries than this are those of a cabinet at work, and not of a new disk that has been tried out. */
const TRIAL_ENTRIES = 200;

/** Writes and restores backups, one at a time. */
export class Archivist {
  constructor(
    private readonly data: DataFolder,
    private readonly database: CabinetDatabase,
    private readonly kept: KeptValues,
    private readonly ledger: Ledger,
    private readonly folders: readonly string[],
  ) {}

  /** It works on a full or read-only data folder too. */
  async write(file: string): Promise<void> {
    const unfinished = `${file}.unfinished`;
    try {
      await this.checkReplaceable(file);
      await this.inScratch((scratch) => this.packInto(unfinished, join(scratch, DATABASE_ENTRY)));
      putInPlace(unfinished, file);
    } catch (error) {
      if (existsSync(unfinished)) rmSync(unfinished);
      throw new Refusal(message('backup-failed', { file, cause: causeOf(error) }));
    }
  }

  async summarise(file: string): Promise<BackupSummary> {
    try {
      return this.summaryOf(await this.peek(file));
    } catch (error) {
      throw new Refusal(message('restore-failed', { file, cause: causeOf(error) }));
    }
  }

  /** When this returns the database is restored, and the backup's folders wait for `swapStagedFolders`. */
  async restore(file: string, purpose: RestorePurpose | null): Promise<Restoration> {
    const staged = this.data.path(STAGED);
    swapStagedFolders(this.data, this.kept);
    try {
      this.kept.delete(...RESTORE_COMMITTED);
      const backup = await readBackup(file, staged, this.folders, { withFolders: true });
      if (!purpose && !this.summaryOf(backup).own && entryCountOf(this.ledger.state) > TRIAL_ENTRIES)
        throw new Refusal(message('restore-which-cabinet'));
      const replaced = await this.keepSafetyCopy();
      const summary = this.summaryOf(backup);
      this.apply(backup, purpose !== 'second cabinet');
      return { ...summary, replaced, cabinetId: cabinetId(this.kept) };
    } catch (error) {
      if (existsSync(staged)) rmSync(staged, { recursive: true });
      throw new Refusal(message('restore-failed', { file, cause: causeOf(error) }));
    }
  }

  async subtractBooks(file: string): Promise<Pick<Restoration, 'takings' | 'replaced'>> {
    const { database, ledger, kept } = this;
    try {
      const { books, entries, id } = await this.inScratch(async (scratch) => {
        const backup = await readBackup(file, scratch, this.folders, { withFolders: false });
        const entries = examine(backup.database, (copy) => storeIn(copy).entries());
        return { books: backup.books, entries, id: backup.cabinetId };
      });
      if (!shareRuns(ledger.state, books)) throw new Refusal(message('subtract-nothing-shared'));
      if (books.runs().some((run) => run.id === ledger.state.run.id)) throw new Refusal(message('subtract-own-books'));
      const replaced = await this.keepSafetyCopy();
      const before = lifetimeTakings(ledger.state);
      database.transaction(() => {
        storeIn(database).replace(withoutBooks(ledger.whole(), { state: books, entries }));
        if (cabinetId(kept) === id) renewCabinetId(kept);
      });
      ledger.reload();
      return { takings: before - lifetimeTakings(ledger.state), replaced };
    } catch (error) {
      throw new Refusal(message('subtract-failed', { file, cause: causeOf(error) }));
    }
  }

  private async keepSafetyCopy(): Promise<string> {
    const file = nextSafetyCopy(this.data, 'restore');
    await this.write(file);
    pruneSafetyCopies(this.data, 'restore');
    return file;
  }

  /** One transaction with no pause in it, so that no coin comes in between and a failure changes nothing. */
  private apply({ database: file, books, cabinetId: id }: Unpacked, withBooks: boolean): void {
    const { database, ledger, kept } = this;
    const joins = withBooks && lacksEntriesOf(ledger.state, books);
    examine(file, (backup) =>
      database.transaction(() => {
        copyTables(backup, database);
        // The id goes with the longer books, so that the order of restores does not matter.
        if (withBooks && entryCountOf(books) >= entryCountOf(ledger.state)) kept.set(...CABINET_ID, id);
        if (joins)
          storeIn(database).replace(joinBooks(ledger.whole(), { state: books, entries: storeIn(backup).entries() }));
        kept.set(...RESTORE_COMMITTED, true);
      }),
    );
    if (joins) ledger.reload();
  }

  private summaryOf({ books, cabinetId: id }: Unpacked): BackupSummary {
    const { state } = this.ledger;
    const own = id === cabinetId(this.kept) || shareRuns(state, books);
    return { own, takings: lifetimeTakings(books), books: booksAfterRestore(state, books) };
  }

  private async packInto(archive: string, copy: string): Promise<void> {
    const { database, ledger, folders } = this;
    database.keepInPlace();
    await copyDatabase(database.file, copy, database.auditor);
    const revision = examine(copy, (copied) => {
      if (!ledger.saved) storeIn(copied).replace(ledger.whole());
      return revisionOf(copied).number;
    });
    const files = await Promise.all(folders.map((name) => filesBelow(this.data.path(name), name)));
    const label = { madeAt: Date.now(), revision, folders: [...folders] };
    await pack(label, [[DATABASE_ENTRY, copy], ...files.flat()], archive);
  }

  /** Only an empty file gives way, or a backup whose books are all in these. */
  private async checkReplaceable(file: string): Promise<void> {
    if (!statSync(file, { throwIfNoEntry: false })?.size) return;
    const existing = await this.peek(file).catch(() => null);
    if (!existing) throw new Refusal(message('backup-over-other-file'));
    if (lacksEntriesOf(this.ledger.state, existing.books)) throw new Refusal(message('backup-over-fuller-backup'));
  }

  private peek(file: string): Promise<Unpacked> {
    return this.inScratch((scratch) => readBackup(file, scratch, this.folders, { withFolders: false }));
  }

  private async inScratch<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
    const scratch = writableFolder(this.data, 'packing');
    try {
      mkdirSync(scratch, { recursive: true });
      return await work(scratch);
    } finally {
      rmSync(scratch, { recursive: true, force: true });
    }
  }
}
