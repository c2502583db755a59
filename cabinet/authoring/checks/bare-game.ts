import { join, posix } from 'node:path';
import type { Values } from '#core/settings/field.ts';
import { MANIFEST } from '../../library/game-files.ts';
import { describePage } from '../web/describe.ts';
import { findPage, OUTPUT_FOLDER } from '../web/find-page.ts';
import { PAGE, Page } from '../web/page.ts';
import { SourceFolder } from '../web/source-folder.ts';

/** A game that came as a web page, with no manifest. */
export interface BareGame {
  readonly page: Page;
  /** The folder that is the game, within all that came. */
  readonly folder: string;
  /** Made up for it. */
  readonly manifest: Values;
  /** Whether its title is its own, and not its folder's. */
  readonly titled: boolean;
}

/** Web apps and some engines have a manifest.json of their own. */
function hasOurManifest(source: SourceFolder): boolean {
  if (!source.paths.includes(MANIFEST)) return false;
  return /"(sdk|entry)"\s*:/.test(source.text(MANIFEST)) || !source.paths.some((path) => PAGE.test(path));
}

/** `given` is the folder or zip that it is named after. */
export function bareGameIn(whole: SourceFolder, given: string): BareGame | undefined {
  const found = hasOurManifest(whole) ? undefined : findPage(whole);
  if (!found) return undefined;
  const own = posix.dirname(found.path);
  const folder = OUTPUT_FOLDER.test(own) && !found.text.includes('../') ? own : '.';
  const inside = whole.paths.map((path) => posix.relative(folder, path)).filter((path) => !path.startsWith('../'));
  const page = new Page(new SourceFolder(join(whole.folder, folder), inside), posix.relative(folder, found.path));
  return { page, folder, ...describePage(page, whole, found.path, given) };
}
