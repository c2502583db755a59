import type { Field } from '../settings/field.ts';

export interface ContentItem {
  readonly id: string;
  readonly form: Field;
  readonly value: unknown;
  /** False while it is as the game came. */
  readonly edited: boolean;
}

export interface ContentTopics {
  /** Counts the changes to any content, so that an open editor follows an import. */
  contentChanges: number;
}

export interface ContentCalls {
  /** What the manifest declares, and the help pages. */
  gameContent(game: string): ContentItem[];
  /** One of them, by its id in any letter case. */
  contentItem(game: string, id: string): ContentItem;
  /** `pictures` holds new pictures that the value names, in base64, by path. */
  setContent(game: string, id: string, value: unknown, pictures: Record<string, string>): void;
  /** Adds to a list as it is now, so that two imports at once both count. Gives its new length. */
  addContent(game: string, id: string, items: unknown[], pictures: Record<string, string>): number;
  resetContent(game: string, id: string): void;
}
