import { getSystemErrorMap } from 'node:util';
import type { Text } from '#core/messages/message.ts';
import { reasonOf } from '#core/refusal.ts';

/** The system's words for its own errors, without their code and the paths of scratch files. */
export const causeOf = (error: unknown): Text =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? reasonOf(error);
