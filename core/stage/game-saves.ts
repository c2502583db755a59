import { fitsSaveQuota, SAVE_QUOTA_BYTES } from '../protocol/games.ts';
import type { GameStorage } from '../sdk/cabinet.ts';
import type { Values } from '../settings/field.ts';

/** The key of a Phaser game's saves under which its `localStorage` is kept. */
export const LOCAL_STORAGE = 'localStorage';

export class GameSaves implements GameStorage {
  private unsent: string | null = null;

  constructor(
    private values: Values,
    private readonly store: (json: string) => void,
  ) {}

  get(key: string): unknown {
    return Object.hasOwn(this.values, key) ? structuredClone(this.values[key]) : undefined;
  }

  set(key: string, value: unknown): void {
    const json = JSON.stringify({ ...this.values, [key]: value });
    const values = JSON.parse(json);
    if (!fitsSaveQuota(values))
      throw new Error(`Storing "${key}" would pass the quota of ${SAVE_QUOTA_BYTES / 1024} KB.`);
    this.values = values;
    this.unsent = json;
    // Many writes in a row make one message, and not a flood.
    queueMicrotask(() => this.flush());
  }

  flush(): void {
    if (this.unsent !== null) this.store(this.unsent);
    this.unsent = null;
  }
}
