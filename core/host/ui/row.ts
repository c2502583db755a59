import type { ComponentChildren } from 'preact';

/** One line of a menu. */
export interface Row {
  readonly label: string;
  /**
   * The same in every language. It keeps an open page on its row in a list that changes, and tests choose by it.
   * It is empty for a row that only holds the place of one that is still on its way.
   */
  readonly id: string;
  readonly value?: ComponentChildren;
  readonly help?: string | undefined;
  /** The URL of a picture before the label. */
  readonly icon?: string | undefined;
  readonly tone?: 'primary' | 'danger' | 'muted' | undefined;
  /** A pressed A. Returning false refuses. */
  readonly pick?: () => unknown;
  /** A page that takes the menu's place until it calls `close`. It is titled with the label. */
  readonly open?: (close: () => void) => ComponentChildren;
  /** Left and right. `wrap` is set where there is no way back, as with A. */
  readonly step?: (direction: 1 | -1, repeats: number, wrap: boolean) => unknown;
  /** There are too many values to step through with A, so A starts and ends adjusting. */
  readonly adjusts?: boolean;
  /** Runs when the row is selected. What it returns runs when the row is left. */
  readonly whileSelected?: () => () => void;
}
