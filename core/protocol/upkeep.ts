import type { Text } from '../messages/message.ts';

export const CHALLENGE_PATH = '/challenge';
/** The WebSocket close code that asks the page to load afresh. */
export const RESTARTING = 4001;

/** The keys of alerts about what is over, which only the operator can end. */
export const PAST_ALERTS = ['recovery', 'restore', 'display', 'update'];

export type RunEnding = 'restart' | 'exit';

export interface Alert {
  readonly key: string;
  readonly message: Text;
}

export interface LoggedError {
  /** ISO 8601. */
  readonly time: string;
  readonly message: string;
  readonly cause?: string | undefined;
}

/** Sizes are in bytes. */
export interface SystemFacts {
  readonly cabinetId: string;
  readonly uptimeSeconds: number;
  readonly freeDisk: number;
  /** `display` is 0 where the service did not start one or cannot measure it. */
  readonly memory: Readonly<Record<'service' | 'display' | 'free', number>>;
}

export interface Drive {
  readonly name: Text;
  /** Null when it cannot be mounted. */
  readonly folder: string | null;
  readonly problem?: Text | undefined;
}

/** The same cabinet gets the backup's books as well. A second cabinet gets everything but those. */
export const RESTORE_PURPOSES = ['same cabinet', 'second cabinet'] as const;
export type RestorePurpose = (typeof RESTORE_PURPOSES)[number];

/** The cabinet's books held all of the backup's, the backup's held all of the cabinet's, or each had some to add. */
export type RestoredBooks = 'kept' | 'restored' | 'joined';

export interface BackupSummary {
  /** It has this cabinet's id, or shares a run of books with it. */
  readonly own: boolean;
  /** Lifetime, in minor units. */
  readonly takings: number;
  /** What a restore to the same cabinet would do. */
  readonly books: RestoredBooks;
}

export interface Restoration extends BackupSummary {
  /** Where the replaced data is kept. */
  readonly replaced: string;
  /** The cabinet's, afterwards. */
  readonly cabinetId: string;
}

/** The steps before which a copy is kept, as they appear in its name. */
export const DESTRUCTIVE_STEPS = ['restore', 'scores-deleted', 'settings-replaced', 'content-replaced'] as const;
export type DestructiveStep = (typeof DESTRUCTIVE_STEPS)[number];

export interface BackupFile {
  readonly file: string;
  readonly place: Text;
  readonly kind: 'full' | 'automatic' | DestructiveStep;
  /** As the file itself records it. */
  readonly time: number;
}

export interface UpkeepTopics {
  /** What the operator should know about. */
  alerts: readonly Alert[];
  version: string;
}

export interface SystemCalls {
  systemFacts(): Promise<SystemFacts>;
  /** Newest first. */
  recentErrors(): LoggedError[];
  logHostError(message: string, stack: string): void;
  /** For one of `PAST_ALERTS`. */
  dismissAlert(key: string): void;
  endRun(ending: RunEnding): void;
}

/** Paths are absolute. */
export interface BackupCalls {
  drives(): Promise<Drive[]>;
  backupFiles(): Promise<BackupFile[]>;
  backUp(file: string): Promise<void>;
  /** Returns the name that it chose. Null is the cabinet's own folder of backups. */
  backUpInto(folder: string | null): Promise<string>;
  summariseBackup(file: string): Promise<BackupSummary>;
  /** As for the same cabinet, unless the backup may well be another's. A running service restarts. */
  restore(file: string): Promise<Restoration>;
  restoreAs(file: string, purpose: RestorePurpose): Promise<Restoration>;
  /** For another cabinet's backup that was restored as this one's. `takings` is what the books have lost by it. */
  subtractBooks(file: string): Promise<Pick<Restoration, 'takings' | 'replaced'>>;
}

export interface UpkeepCalls extends SystemCalls, BackupCalls {
  /** Leaves the key with which this page can enter the service's next run. Returns this run's secret. */
  keepTicket(ticket: string): string;
}
