import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { built, type DataFolder, VERSION } from '../kernel/paths.ts';
import type { Verdict } from './verdict.ts';

export const EXAMINER = built('cli', 'examiner.js');

const INDEX = 'index.json';

/** Another build of Upright may judge differently. */
const examinerEdition = () => `${VERSION} ${statSync(EXAMINER).mtimeMs}`;

/** The checked copies of installed games, and an index of the verdicts. All of it can be made again. */
export class GameCache {
  readonly root: string;

  constructor(data: DataFolder) {
    this.root = data.path('cache', 'games');
  }

  pathOf(name: string): string {
    return `${this.root}/${name}`;
  }

  /** Without an index to trust, the copies go too, which makes room for those that replace them. */
  read(): Map<string, Verdict> {
    const index = unlessItFails(() => JSON.parse(readFileSync(this.pathOf(INDEX), 'utf8')));
    if (index?.examiner === examinerEdition()) return new Map(index.verdicts);
    unlessItFails(() => rmSync(this.root, { recursive: true, force: true }));
    return new Map();
  }

  write(all: ReadonlyMap<string, Verdict>): void {
    const verdicts = [...all].filter(([, verdict]) => !('error' in verdict && verdict.passing));
    unlessItFails(() => {
      mkdirSync(this.root, { recursive: true });
      writeFileSync(this.pathOf(`${INDEX}.new`), JSON.stringify({ examiner: examinerEdition(), verdicts }));
      renameSync(this.pathOf(`${INDEX}.new`), this.pathOf(INDEX));
    });
  }

  /** Deletes every copy but those in these folders. */
  async keepOnly(folders: readonly string[]): Promise<void> {
    const kept = new Set([...folders, this.pathOf(INDEX)]);
    for (const path of (await readdir(this.root).catch(() => [])).map((name) => this.pathOf(name)))
      if (!kept.has(path)) await rm(path, { recursive: true, force: true });
  }
}

/** With a full or unreadable disk, the next start examines the games again. */
function unlessItFails<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
