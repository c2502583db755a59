import { resolve } from 'node:path';
import { setTimeout as delay, setImmediate as nextTurn } from 'node:timers/promises';
import { message } from '#core/messages/message.ts';
import { Refusal } from '#core/refusal.ts';
import type { Feature } from '../kernel/feature.ts';
import type { Log } from '../kernel/log.ts';
import type { Settings } from '../settings/settings.ts';
import type { GameIndex } from './game-index.ts';
import type { IndexFile } from './index-file.ts';
import type { Change, GameSource } from './source.ts';
import type { StagedGames } from './staged-games.ts';
import { gamesIn } from './standings.ts';

/** After this the cabinet opens with the games that it has, and the rest appear as they are found. */
const START_PATIENCE_MS = 20_000;
/** Changes are written this many at a time, or this long after the first, so that coins and calls are not kept waiting. */
const BATCH = { size: 500, ms: 500 };

/** Keeps the index in step with the sources and the settings. */
export class Indexer implements Feature {
  private readonly stopping = new AbortController();
  /** Copies may have been left behind while the cabinet was off, so each source's first scan ends with a sweep. */
  private readonly swept = new Set<GameSource>();
  private opened?: Promise<void>;
  private lastScan: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly sources: readonly GameSource[],
    private readonly index: GameIndex,
    private readonly file: IndexFile,
    private readonly staged: StagedGames,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  start(): Promise<void> {
    return Promise.race([this.open(), delay(START_PATIENCE_MS, undefined, { ref: false })]);
  }

  /** A scan that outlived its service would sweep away the copies that the next one makes. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.lastScan;
    this.file.close();
  }

  /** Catches up, once, with whatever changed while the cabinet was off. */
  open(): Promise<void> {
    if (!this.opened) {
      this.settings.events.on('changed', (keys) => this.index.updateStandings(gamesIn(keys)));
      this.file.events.on('emptied', () => void this.inTurn(() => this.scanAll(true)).catch(() => {}));
      for (const name of this.index.sources().keys())
        if (!this.sources.some((source) => source.name === name)) this.index.forget(name);
      this.index.updateEveryStanding();
      this.opened = this.inTurn(() => this.scanAll(false));
    }
    return this.opened;
  }

  /** Catches up with one source. `suspect` names an entry of which every file is compared. */
  refresh(source: GameSource, suspect?: string): Promise<void> {
    return this.inTurn(() => this.scan(source, suspect));
  }

  /** Resolves when no scan is under way. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.lastScan; await last) last = this.lastScan;
  }

  private async inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.lastScan.then(() => {
      if (this.stopping.signal.aborted) throw new Refusal(message('library-stopping'));
      return work();
    });
    this.lastScan = done.catch(() => {});
    return done;
  }

  private async scanAll(anew: boolean): Promise<void> {
    for (const source of this.sources.toSorted((a, b) => b.precedence - a.precedence)) {
      if (anew) this.index.setEdition(source.name, null);
      await this.scan(source).catch((error) => this.log.error(`The games of ${source.name} could not be read`, error));
    }
  }

  private async scan(source: GameSource, suspect?: string): Promise<void> {
    const { signal } = this.stopping;
    const [edition, indexed] = [source.edition?.(), this.index.sources().get(source.name)];
    if (edition !== undefined && edition === indexed && suspect === undefined) return;
    // Copies that the index does not know make room for those that replace them.
    if (indexed === undefined && !this.swept.has(source)) await this.sweep(source);
    const changes = source.scan({ known: () => this.index.stamps(source.name), suspect, signal });
    const changed = await this.write(source, changes);
    if (signal.aborted) return;
    if (edition !== undefined) this.index.setEdition(source.name, edition);
    if (changed || !this.swept.has(source)) await this.sweep(source);
  }

  /** Resolves to whether there was any change. */
  private async write(source: GameSource, changes: ReturnType<GameSource['scan']>): Promise<boolean> {
    const batch: Change[] = [];
    let [changed, timer] = [false, undefined as NodeJS.Timeout | undefined];
    const flush = () => {
      clearTimeout(timer);
      if (batch.length > 0) this.index.apply(source, batch.splice(0));
    };
    try {
      for await (const change of changes) {
        if (this.stopping.signal.aborted) break;
        changed = true;
        if (batch.push(change) === 1) timer = setTimeout(flush, BATCH.ms);
        if (batch.length < BATCH.size) continue;
        flush();
        await nextTurn();
      }
    } finally {
      flush();
    }
    return changed;
  }

  private async sweep(source: GameSource): Promise<void> {
    this.swept.add(source);
    await source.sweep?.([
      ...this.staged.folders(),
      ...this.index.folders(source.name).map((folder) => resolve(source.root, folder)),
    ]);
  }
}
