import type { Message } from '#core/messages/message.ts';
import { token } from '#core/tokens.ts';
import type { Database } from './database.ts';

/** Checks what the stored values mean, which SQLite cannot. */
export interface Auditor {
  /** What does not add up, or null. */
  problemIn(database: Database): Message | null;
  /** Makes it add up, for when no copy does. */
  mend(database: Database): void;
}

export const AUDITOR = token<Auditor>('Auditor');

/** The name of a folder, at the top of the data folder, that a backup holds and a restore replaces. */
export const BACKED_UP_FOLDER = token<string>('BackedUpFolder');
