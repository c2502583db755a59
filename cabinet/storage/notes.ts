import type { Messages } from '#core/messages/message.ts';
import { textOf } from '#core/messages/text.ts';
import type { Database } from './database.ts';
import { KeptValues } from './kept-values.ts';

/** Where the story of a recovery waits in the database, until the operator has read it. */
export const RECOVERY_NOTE = ['upkeep', 'recovery'] as const;
/** Only a database that was made from nothing has it, until the set-up guide is over. */
export const FIRST_BOOT = ['first-boot', 'step'] as const;
const MOST_UNREAD = 4;

/** Goes under any that is still unread, since that one may tell of a loss. */
export function addRecoveryNote(database: Database, note: Messages): void {
  const kept = new KeptValues(database);
  const unread = kept.get<Messages>(...RECOVERY_NOTE) ?? [];
  kept.set(...RECOVERY_NOTE, [...(Array.isArray(unread) ? unread : [unread]).slice(-MOST_UNREAD), note]);
  console.error(textOf(note));
}

/** The controls from before a change that is on trial. A restore leaves it, since a restore may be that change. */
export const CONTROLS_TRIAL = ['controls', 'trial'] as const;
