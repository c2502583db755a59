import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { message } from '#core/messages/message.ts';
import type { DestructiveStep } from '#core/protocol/upkeep.ts';
import { Refusal } from '#core/refusal.ts';
import type { Client } from '../kernel/client.ts';
import type { Feature, Wrappers } from '../kernel/feature.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { CabinetDatabase } from '../storage/cabinet-database.ts';
import { putInPlace, removeDatabase } from '../storage/files.ts';
import { causeOf } from './cause.ts';

const KEPT_OF_EACH_STEP = 10;

/** Oldest first. */
function numberedCopies(data: DataFolder, step: DestructiveStep): { name: string; number: number }[] {
  mkdirSync(data.path('backups'), { recursive: true });
  const pattern = new RegExp(`^before-${step}-(\\d+)\\.(db|zip)$`);
  return readdirSync(data.path('backups'))
    .map((name) => ({ name, number: Number(pattern.exec(name)?.[1]) }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => a.number - b.number);
}

/** A restore also replaces the installed games, so the copy before it is a whole backup. */
export function nextSafetyCopy(data: DataFolder, step: DestructiveStep): string {
  const number = (numberedCopies(data, step).at(-1)?.number ?? 0) + 1;
  return data.path('backups', `before-${step}-${number}.${step === 'restore' ? 'zip' : 'db'}`);
}

export function pruneSafetyCopies(data: DataFolder, step: DestructiveStep): void {
  for (const { name } of numberedCopies(data, step).slice(0, -KEPT_OF_EACH_STEP)) rmSync(data.path('backups', name));
}

const isCommand = ({ roles }: Client): boolean => roles.has('command line');

/** Keeps a copy of the database from before each call that deletes or replaces what people have made. */
export class SafetyCopies implements Feature {
  readonly wrappers: Wrappers = {
    clearScores: (run) => this.deleting('scores-deleted', run),
    deleteScore: (run) => this.deleting('scores-deleted', run),
    resetSettings: (run) => this.deleting('settings-replaced', run),
    resetContent: (run) => this.deleting('content-replaced', run),
    importSettings: (run) => this.replacing('settings-replaced', run),
    // An import replaces everything at once, where the menu changes one item.
    setContent: (run, _, caller) => (isCommand(caller) ? this.replacing('content-replaced', run) : run()),
  };
  private lastDeletion: { step: DestructiveStep; written: number } | null = null;

  constructor(
    private readonly data: DataFolder,
    private readonly database: CabinetDatabase,
  ) {}

  /** Deletions that follow one another share the copy from before the first, which holds the most. */
  private deleting(step: DestructiveStep, run: () => unknown): unknown {
    const { lastDeletion: last, database } = this;
    const before = database.written;
    const result = last?.step === step && last.written === before ? run() : this.replacing(step, run);
    if (database.written > before) this.lastDeletion = { step, written: database.written };
    return result;
  }

  /** A call that is refused, or changes nothing, leaves no copy to push out an older one. */
  private replacing(step: DestructiveStep, run: () => unknown): unknown {
    const [copy, written] = [this.copy(step), this.database.written];
    let result: unknown;
    try {
      result = run();
      return result;
    } finally {
      if (result instanceof Promise || this.database.written > written) pruneSafetyCopies(this.data, step);
      else rmSync(copy);
    }
  }

  private copy(step: DestructiveStep): string {
    const unfinished = this.data.path('backups', 'before.new');
    try {
      this.database.keepInPlace();
      const file = nextSafetyCopy(this.data, step);
      removeDatabase(unfinished);
      this.database.copyTo(unfinished);
      putInPlace(unfinished, file);
      return file;
    } catch (error) {
      throw new Refusal(message('backup-no-safety-copy', { cause: causeOf(error) }));
    }
  }
}
