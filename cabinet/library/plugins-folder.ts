import { existsSync, readdirSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { message } from '#core/messages/message.ts';
import { messageOf } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { Examined } from './examination.ts';
import { ExaminerProcess } from './examiner-process.ts';
import { isLitter, isZip } from './game-files.ts';
import { PendingInstall } from './pending-install.ts';
import { type Change, type GameSource, goneFrom, type Scan } from './source.ts';
import { fullStamp, quickStamp } from './stamps.ts';

/**
 * The games in the data folder. Each accepted one has a checked copy in the cache, which never changes. The cabinet
 * serves that, so what happens in the folder does not reach a game in play.
 */
export class PluginsFolder implements GameSource<Examined> {
  readonly name = 'plugins';
  readonly precedence = 1;
  /** The folder of the checked copies. */
  readonly root: string;
  readonly folder: string;
  /** How many folders and zips the last scan found. */
  size = 0;
  private scanned = false;

  constructor(data: DataFolder) {
    this.folder = data.path('plugins');
    this.root = data.path('cache', 'games');
  }

  async *scan({ known: readKnown, suspect, signal }: Scan<Examined>): AsyncGenerator<Change<Examined>> {
    const [known, isFirst] = [readKnown(), !this.scanned];
    this.scanned = true;
    if (isFirst) this.undoAbandonedInstalls();
    let names: Set<string>;
    try {
      names = this.entryNames();
    } catch (error) {
      yield* this.unreadable(known, messageOf(error));
      return;
    }
    this.size = names.size;
    yield* goneFrom(known, names);
    const stale = [...names].filter((name) => {
      const examined = known.get(name);
      if (!examined || (isFirst && examined.retry)) return true;
      return name === suspect ? this.hasChanged(name, examined) : this.looksChanged(name, examined);
    });
    yield* new ExaminerProcess(this.folder, this.root).examine(stale, signal);
  }

  describe(name: string): string {
    return join(this.folder, name);
  }

  /** Whether any file of an entry, or of its copy, differs from what was examined. */
  hasChanged(name: string, { original, copy }: Examined): boolean {
    if (original.full !== fullStamp(join(this.folder, name))) return true;
    return copy !== undefined && copy.full !== fullStamp(join(this.root, copy.folder));
  }

  async sweep(inUse: readonly string[]): Promise<void> {
    const kept = new Set(inUse);
    for (const path of (await readdir(this.root).catch(() => [])).map((name) => join(this.root, name)))
      if (!kept.has(path)) await rm(path, { recursive: true, force: true }).catch(() => {});
  }

  private looksChanged(name: string, examined: Examined): boolean {
    const { original, copy } = examined;
    // What mends a refused game can be any of its files, as when it is still being copied.
    if (!copy) return this.hasChanged(name, examined);
    return (
      original.quick !== quickStamp(`${this.folder}/${name}`, isZip(name)) ||
      copy.quick !== quickStamp(`${this.root}/${copy.folder}`)
    );
  }

  private entryNames(): Set<string> {
    const entries = existsSync(this.folder) ? readdirSync(this.folder, { withFileTypes: true }) : [];
    const games = entries.filter((entry) => !isLitter(entry.name) && (!entry.isFile() || isZip(entry.name)));
    return new Set(games.map(({ name }) => name));
  }

  /** The folder itself takes the place of its games, as one refused entry. */
  private *unreadable(known: ReadonlyMap<string, Examined>, cause: string): Generator<Change<Examined>> {
    const { name, folder: path } = this;
    yield* goneFrom(known, new Set([name]));
    if (known.get(name)?.original.full === cause) return;
    const stamp = { original: { quick: cause, full: cause } };
    yield { name, stamp, error: message('library-folder-unreadable', { path, cause }) };
  }

  private undoAbandonedInstalls(): void {
    try {
      for (const install of PendingInstall.allIn(this.folder)) if (install.abandoned) install.close();
    } catch {
      // A folder that cannot be written to still has games to play.
    }
  }
}
