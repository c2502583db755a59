import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const PREFIX = '.delivery-';
const ABANDONED_AFTER_MS = 60 * 60 * 1000;

/**
 * A hidden folder beside the games, through which one is swapped by renaming: the new version waits in `incoming`, and
 * the old one leaves through `outgoing`.
 */
export class PendingInstall {
  readonly name: string;
  readonly incoming: string;
  private readonly outgoing: string;

  constructor(private readonly folder: string) {
    this.name = basename(folder);
    this.incoming = join(folder, 'incoming');
    this.outgoing = join(folder, 'outgoing');
  }

  static open(plugins: string): PendingInstall {
    mkdirSync(plugins, { recursive: true });
    return new PendingInstall(mkdtempSync(join(plugins, PREFIX)));
  }

  static allIn(plugins: string): PendingInstall[] {
    const names = existsSync(plugins) ? readdirSync(plugins).filter((name) => name.startsWith(PREFIX)) : [];
    return names.map((name) => new PendingInstall(join(plugins, name)));
  }

  /** Whether it was cut off half-way, or begun long ago. */
  get abandoned(): boolean {
    return existsSync(this.outgoing) || Date.now() - statSync(this.folder).mtimeMs > ABANDONED_AFTER_MS;
  }

  takeOut(entry: string): void {
    mkdirSync(this.outgoing, { recursive: true });
    renameSync(this.inPlugins(entry), join(this.outgoing, entry));
  }

  putIn(entry: string): void {
    renameSync(this.incoming, this.inPlugins(entry));
  }

  /** If the new version never reached its place, the old one goes back. */
  close(): void {
    if (existsSync(this.incoming) && existsSync(this.outgoing))
      for (const entry of readdirSync(this.outgoing))
        if (!existsSync(this.inPlugins(entry))) renameSync(join(this.outgoing, entry), this.inPlugins(entry));
    rmSync(this.folder, { recursive: true, force: true });
  }

  private inPlugins(entry: string): string {
    return join(dirname(this.folder), entry);
  }
}
