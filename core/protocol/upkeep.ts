import type { Text } from '../messages/message.ts';

export const CHALLENGE_PATH = '/challenge';
/** The WebSocket close code that asks the page to load afresh. */
export const RESTARTING = 4001;

/** The keys of alerts about what is over, which only the operator can end. */
export const PAST_ALERTS = ['recovery', 'restore', 'display'];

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
  readonly uptimeSeconds: number;
  readonly freeDisk: number;
  /** `display` is 0 where the service did not start one or cannot measure it. */
  readonly memory: Readonly<Record<'service' | 'display' | 'free', number>>;
}

export interface Drive {
  readonly name: string;
  /** Null when it cannot be mounted. */
  readonly folder: string | null;
  readonly problem?: string | undefined;
}

/** The books stay the cabinet's own, become the backup's, or are the backup's with the cabinet's added. */
export type RestoredBooks = 'kept' | 'restored' | 'joined';

export interface Restoration {
  /** Where the replaced data is kept. */
  readonly replaced: string;
  readonly books: RestoredBooks;
}

export interface BackupFile {
  readonly file: string;
  readonly place: string;
  readonly kind: 'full' | 'automatic' | 'before restore';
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
  /** A running service restarts. */
  restore(file: string): Promise<Restoration>;
}

export interface UpkeepCalls extends SystemCalls, BackupCalls {
  /** Leaves the key with which this page can enter the service's next run. Returns this run's secret. */
  keepTicket(ticket: string): string;
}
