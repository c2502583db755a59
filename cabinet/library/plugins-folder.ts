import { execFile, execFileSync } from 'node:child_process';
import { type Dirent, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '#core/refusal.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Delivery } from './delivery.ts';
import { EXAMINER, GameCache } from './game-cache.ts';
import { isLitter, isZip } from './game-files.ts';
import { fullStamp, quickStamp } from './stamps.ts';
import type { Verdict } from './verdict.ts';

const EXAMINER_LIMITS = { encoding: 'utf8', maxBuffer: 2 ** 28, timeout: 600_000 } as const;

/**
 * The games in the data folder, as they were last examined. Each accepted one has a checked copy in the cache, which
 * never changes. The cabinet serves that, so what happens in the folder does not reach a game in play.
 */
export class PluginsFolder {
  readonly root: string;
  /** Why the folder itself could not be read when it was last looked at. */
  trouble: string | null = null;
  readonly cache: GameCache;
  private known?: Map<string, Verdict>;

  constructor(data: DataFolder) {
    this.root = data.path('plugins');
    this.cache = new GameCache(data);
  }

  /** By the name of the folder or zip. The first look waits for whatever changed while the cabinet was off. */
  get verdicts(): ReadonlyMap<string, Verdict> {
    if (this.known) return this.known;
    this.known = this.cache.read();
    this.tidy();
    const stale = this.staleNames();
    try {
      const options = { ...EXAMINER_LIMITS, input: JSON.stringify(stale) };
      if (stale.length > 0) this.accept(execFileSync(process.execPath, this.examiner, options));
    } catch (error) {
      this.giveUpOn(stale, error);
    }
    return this.known;
  }

  /** Examines what is new or changed, and resolves to whether anything was. Every file of `closely` is compared. */
  async refresh(closely?: string): Promise<boolean> {
    const state = () => `${this.verdicts.size} ${this.trouble}`;
    const before = state();
    const stale = this.staleNames(closely);
    if (stale.length === 0) return state() !== before;
    try {
      const examining = promisify(execFile)(process.execPath, this.examiner, EXAMINER_LIMITS);
      examining.child.stdin?.on('error', () => {}).end(JSON.stringify(stale));
      this.accept((await examining).stdout);
    } catch (error) {
      this.giveUpOn(stale, error);
    }
    return true;
  }

  /** Whether any file of an entry, or of its copy, differs from what was examined. */
  hasChanged(name: string): boolean {
    const verdict = this.verdicts.get(name);
    if (verdict?.source.full !== fullStamp(join(this.root, name))) return true;
    return 'copy' in verdict && verdict.copy.full !== fullStamp(this.cache.pathOf(verdict.copy.name));
  }

  /** Deletes every copy but the current ones and those in these folders. */
  sweep(inUse: readonly string[]): Promise<void> {
    const copies = [...this.verdicts.values()].flatMap((verdict) => ('copy' in verdict ? verdict.copy.name : []));
    return this.cache.keepOnly([...inUse, ...copies.map((name) => this.cache.pathOf(name))]);
  }

  private get examiner(): string[] {
    return [EXAMINER, this.root, this.cache.root];
  }

  private tidy(): void {
    try {
      for (const delivery of Delivery.allIn(this.root)) if (delivery.abandoned) delivery.close();
    } catch {
      // A folder that cannot be written to still has games to play.
    }
  }

  private entries(): Dirent[] {
    try {
      this.trouble = null;
      return existsSync(this.root) ? readdirSync(this.root, { withFileTypes: true }) : [];
    } catch (error) {
      this.trouble = `${this.root}: this folder cannot be read. ${messageOf(error)}`;
      return [];
    }
  }

  /** Forgets the entries that have gone, and names those that need examining. */
  private staleNames(closely?: string): string[] {
    const games = this.entries().filter((entry) => !isLitter(entry.name) && (!entry.isFile() || isZip(entry.name)));
    const names = new Set(games.map(({ name }) => name));
    for (const name of this.verdicts.keys()) if (!names.has(name)) this.known?.delete(name);
    return [...names].filter((name) => {
      const verdict = this.verdicts.get(name);
      // What mends a refused game can be any of its files, as when it is still being copied.
      if (!verdict || 'error' in verdict || name === closely) return this.hasChanged(name);
      return (
        verdict.source.quick !== quickStamp(`${this.root}/${name}`, isZip(name)) ||
        verdict.copy.quick !== quickStamp(this.cache.pathOf(verdict.copy.name))
      );
    });
  }

  private accept(examinerOutput: string): void {
    for (const [name, verdict] of JSON.parse(examinerOutput)) this.known?.set(name, verdict);
    this.cache.write(this.verdicts);
  }

  private giveUpOn(names: readonly string[], cause: unknown): void {
    for (const name of names) {
      const path = join(this.root, name);
      const error = `${path}: this could not be examined. ${messageOf(cause)}`;
      this.known?.set(name, { source: { quick: '', full: fullStamp(path) }, error, passing: true });
    }
  }
}
