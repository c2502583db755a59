import { createHash } from 'node:crypto';
import type { Text } from '#core/messages/message.ts';
import type { Field } from '#core/settings/field.ts';
import { placedProblem } from './explain.ts';
import { formProblems } from './validate.ts';

/** A stored value, with a digest of the field that accepted it. It is checked again only when an upgrade changes the field. */
export interface AcceptedValue {
  readonly value: unknown;
  readonly field: string;
}

const digest = (field: Field) => createHash('sha256').update(JSON.stringify(field)).digest('base64url').slice(0, 16);

export const accepted = (field: Field, value: unknown): AcceptedValue => ({ value, field: digest(field) });

/** The value with any new defaults filled in, and the reason if it no longer fits. */
export function rechecked(field: Field, stored: AcceptedValue): { value: unknown; problem: Text | null } {
  if (stored.field === digest(field)) return { value: stored.value, problem: null };
  const value = structuredClone(stored.value);
  const [problem] = formProblems(field, value);
  return { value, problem: problem ? placedProblem(problem) : null };
}
