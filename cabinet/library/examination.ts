import type { Entry } from './source.ts';

export interface Stamps {
  readonly quick: string;
  readonly full: string;
}

/** What was examined. The result holds for as long as these stamps do. */
export interface Examined {
  readonly original: Stamps;
  /** The checked copy of a game that was accepted. */
  readonly copy?: Stamps & { readonly folder: string };
  /** Marks trouble that may be no fault of the game, such as a full disk. The next start tries again. */
  readonly retry?: boolean;
}

/** What came of examining one folder or zip in the plugins folder. */
export type Examination = Entry<Examined>;
