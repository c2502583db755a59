import { posix } from 'node:path';
import leven from 'leven';
import type { Path } from '#core/settings/field.ts';
import { leavesFolder } from '../../library/game-files.ts';
import type { Problem } from '../../validation/explain.ts';
import { PICTURE_FILE } from '../shipped-files.ts';

const PICTURE = { pattern: PICTURE_FILE, kind: 'an SVG, PNG, JPEG, WebP or GIF picture' };
const NEAR_ENOUGH = 3;
/** A guess compares the name with every file, so a manifest full of wrong names gets only so many. */
const MOST_GUESSES = 100;

/** Checks the paths that a manifest and its content name against the files that the game has. */
export class NamedFiles {
  readonly found = new Set<string>();
  private readonly paths: ReadonlySet<string>;
  private guesses = 0;

  constructor(paths: readonly string[]) {
    this.paths = new Set(paths);
  }

  /** The path in its plain form. Otherwise null, with the reason added to `problems`. */
  find(written: string, at: Path, problems: Problem[], wanted?: typeof PICTURE): string | null {
    const path = posix.normalize(written.replaceAll('\\', '/'));
    const message = this.problemWith(path, wanted);
    if (message) problems.push({ path: at, message: `${JSON.stringify(written)} ${message}` });
    else this.found.add(path);
    return message ? null : path;
  }

  /** As `find`, for a picture that may name a view after `#`. A path that is refused comes back as it was. */
  picture(written: string, at: Path, problems: Problem[]): string {
    const [file = '', ...view] = written.split('#');
    return [this.find(file, at, problems, PICTURE) ?? file, ...view].join('#');
  }

  private problemWith(path: string, wanted?: typeof PICTURE): string | null {
    if (leavesFolder(path)) return "leaves the game's folder. It must be the path of a file inside it.";
    if (wanted && !wanted.pattern.test(path)) return `is not allowed. It must be ${wanted.kind}.`;
    if (this.paths.has(path)) return null;
    const isNear = (known: string) =>
      leven(known.toLowerCase(), path.toLowerCase()) <= NEAR_ENOUGH || posix.basename(known) === posix.basename(path);
    const near = this.guesses++ < MOST_GUESSES ? [...this.paths].filter(isNear) : [];
    const [guess] = near.sort((a, b) => leven(a, path) - leven(b, path));
    return `does not exist in the game's folder.${guess ? ` Did you mean "${guess}"?` : ''}`;
  }
}
