import { type StoragePart, WEB_STAGE } from '../../../protocol/web-games.ts';

const SOONEST_MS = 100;
/** Copying may take this share of a game's time. */
const BUSIEST_SHARE = 0.02;
const USUAL_GAP_MS = 1000;
const LONGEST_GAP_MS = 30_000;

export type Entries = readonly (readonly [name: string, text: string])[];

/** One part of a game's storage, which goes to the service soon after each change. */
export class KeptPart {
  private changed = false;
  private timer?: ReturnType<typeof setTimeout>;
  /** What the service has. */
  private kept = '[]';
  private notBefore = 0;
  private saving = Promise.resolve();

  constructor(
    private readonly name: StoragePart,
    private readonly copy: () => Entries | Promise<Entries>,
    private readonly onTrouble: (error: unknown) => void,
  ) {}

  /** Null if nothing has been kept yet. */
  async fetch(): Promise<Entries | null> {
    const response = await fetch(WEB_STAGE.storage + this.name);
    if (response.status === 404) return null;
    if (!response.ok) throw new Error(`The game's storage could not be read. The service answered ${response.status}.`);
    this.kept = await response.text();
    return JSON.parse(this.kept);
  }

  touch(): void {
    this.changed = true;
    this.timer ??= setTimeout(() => this.flush(), Math.max(SOONEST_MS, this.notBefore - performance.now()));
  }

  flush(): Promise<void> {
    this.saving = this.saving.then(() => this.save());
    return this.saving;
  }

  private async save(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.changed) return;
    this.changed = false;
    const began = performance.now();
    this.notBefore = began + USUAL_GAP_MS;
    try {
      const body = JSON.stringify(await this.copy());
      const gap = Math.min((performance.now() - began) / BUSIEST_SHARE, LONGEST_GAP_MS);
      this.notBefore = Math.max(this.notBefore, began + gap);
      if (body === this.kept) return;
      const { ok, status } = await fetch(WEB_STAGE.storage + this.name, { method: 'PUT', body });
      if (!ok) throw new Error(`The service answered ${status}.`);
      this.kept = body;
    } catch (error) {
      this.onTrouble(error);
      this.touch();
    }
  }
}
