import type { MessageValues } from './generated/english.ts';

export type MessageKey = keyof MessageValues;

/** A text by its key and values. It crosses a wire like this, and becomes a sentence where it is shown. */
export interface Message {
  readonly key: MessageKey;
  readonly values?: Readonly<Record<string, number | Text>>;
}

/** What can be said in any language: one message, or lines of them. */
export type Messages = Message | readonly Messages[];

/** A string is shown as it is, such as a game's title or a path. The parts of a list are lines. */
export type Text = string | Message | readonly Text[];

/** The values that a key needs, as the rest of an argument list. */
export type ValuesOf<Key extends MessageKey> = [MessageValues[Key]] extends [never]
  ? []
  : [values: Readonly<Record<MessageValues[Key], number | Text>>];

export function message<Key extends MessageKey>(key: Key, ...[values]: ValuesOf<Key>): Message {
  return values ? { key, values } : { key };
}
