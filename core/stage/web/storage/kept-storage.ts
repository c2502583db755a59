import { STORAGE_LIMIT_BYTES, STORAGE_LIMIT_MB } from '../../../protocol/web-games.ts';
import { messageOf } from '../../../refusal.ts';
import type { Values } from '../../../settings/field.ts';
import { LOCAL_STORAGE } from '../../game-saves.ts';
import type { Troubles } from '../../troubles.ts';
import { broadcast, onBroadcast } from '../scope/channel.ts';
import { readDatabase, writeDatabase } from './databases.ts';
import { type Entries, KeptPart } from './kept-part.ts';
import { browserGivesStorage, standInForStorage } from './stand-ins.ts';

/** Where Unity and Emscripten keep copies of files that the game has anyway. */
const DOWNLOAD_CACHES = ['UnityCache', 'EM_PRELOAD_CACHE'];
/** The browser's other stores are not kept, but they are on the disk while the game runs. */
const SCRATCH = { limitMb: 512, checkEveryMs: 5000 };

const localItems = (): Entries =>
  Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? '').map((key) => [
    key,
    localStorage.getItem(key) ?? '',
  ]);

/**
 * A stage's origin is new, so its `localStorage` and IndexedDB start empty. This fills them with what the game left
 * last time, and sends their changes to the service.
 */
export class KeptStorage {
  /** To be called with each of the game's pages, before its scripts run. */
  shareWith: (page: Window) => void = () => {};
  private readonly isReal = browserGivesStorage();
  private keeping = false;
  private readonly local;
  private readonly databases;
  /** Each database as it last fitted within the limit. */
  private fitting = new Map<string, string>();

  constructor(private readonly troubles: Troubles) {
    const unsaved = (error: unknown) => troubles.report(`The game's storage could not be saved. ${messageOf(error)}`);
    this.local = new KeptPart('local', localItems, unsaved);
    this.databases = new KeptPart('databases', () => this.copyDatabases(), unsaved);
  }

  /** An earlier version of the game may have been a Phaser plugin, whose `localStorage` is among its saves. */
  async restore(saves: Values): Promise<void> {
    if (!this.isReal) this.shareWith = await standInForStorage(() => this.keeping && this.local.touch());
    const unread = (error: unknown) => {
      // A game can start afresh from a damaged file, but must not overwrite one that the service failed to give.
      if (!(error instanceof SyntaxError)) throw error;
      this.troubles.report(`The game's storage is damaged, and starts empty. ${error.message}`);
    };
    const [items, databases] = await Promise.all(
      [this.local, this.databases].map((part) => part.fetch().catch(unread)),
    );
    for (const [key, value] of items ?? Object.entries<string>(Object(saves[LOCAL_STORAGE])))
      localStorage.setItem(key, value);
    this.fitting = new Map(databases ?? []);
    await Promise.all([...this.fitting].map(([name, text]) => writeDatabase(name, text).catch(unread)));
  }

  keepChanges(): void {
    this.keeping = true;
    addEventListener('storage', ({ storageArea }) => storageArea === localStorage && this.local.touch());
    onBroadcast(({ type }) => type === 'database written' && this.databases.touch());
  }

  limitScratch(fail: (cause: string) => void): void {
    if (this.isReal)
      setInterval(async () => {
        const { usage = 0 } = await navigator.storage.estimate();
        if (usage > SCRATCH.limitMb * 2 ** 20) fail(`The game stored more than ${SCRATCH.limitMb} MB.`);
      }, SCRATCH.checkEveryMs);
  }

  async flush(): Promise<void> {
    await Promise.all([this.local.flush(), this.databases.flush()]);
  }

  /** Word of the game's last writes may still be on its way, so both parts are looked at. */
  close(): Promise<void> {
    this.local.touch();
    this.databases.touch();
    return this.flush();
  }

  /** Smaller databases go first, so that a large one cannot crowd out the saved games. */
  private async copyDatabases(): Promise<Entries> {
    const names = (await indexedDB.databases()).flatMap(({ name = '' }) =>
      DOWNLOAD_CACHES.includes(name) ? [] : name,
    );
    const copies = await Promise.all(names.map(async (name) => [name, await readDatabase(name)] as const));
    const kept = new Map([...this.fitting].filter(([name]) => names.includes(name)));
    const full: string[] = [];
    for (const [name, text] of copies.sort(([, a], [, b]) => a.length - b.length)) {
      if (text === kept.get(name)) continue;
      const fits = new Blob([JSON.stringify([...new Map(kept).set(name, text)])]).size <= STORAGE_LIMIT_BYTES;
      if (fits) kept.set(name, text);
      else full.push(name);
    }
    for (const name of full)
      this.troubles.report(`The database "${name}" has passed ${STORAGE_LIMIT_MB} MB. It is kept as it last fitted.`);
    broadcast({ type: 'full', names: full });
    this.fitting = kept;
    return [...kept];
  }
}
