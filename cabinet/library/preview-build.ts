import { builtGame } from './installed-game.ts';
import { type Change, type GameSource, goneFrom, type Scan } from './source.ts';

export const PREVIEW = 'preview';

/** The build that an author is working on. It is not installed, and takes the place of any game with its id. */
export class PreviewBuild implements GameSource {
  readonly name = PREVIEW;
  readonly precedence = 3;
  readonly root = '';
  /** Null until a build has succeeded. */
  folder: string | null = null;

  scan({ known }: Scan): Change[] {
    if (this.folder === null) return goneFrom(known(), new Set());
    return [{ name: PREVIEW, game: builtGame(this.root, this.folder) }];
  }

  describe(): string {
    return this.folder ?? PREVIEW;
  }
}
