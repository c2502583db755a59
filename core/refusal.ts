import type { Text } from './messages/message.ts';
import { textOf } from './messages/text.ts';

/** An error that a person can act on. Its message is shown as it is, without a stack. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly reason: Text,
    options?: ErrorOptions,
  ) {
    super(textOf(reason), options);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message for use in another message, still by key if it has one. */
export function reasonOf(error: unknown): Text {
  return error instanceof Refusal ? error.reason : messageOf(error);
}

export function stackOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
