import type { Values } from '#core/settings/field.ts';
import manifestSchema from '#schemas/manifest.schema.json';
import { namesFor } from '../names.ts';
import { PICTURE_FILE } from '../shipped-files.ts';
import { ownCode } from './code-signs.ts';
import { guessKeys } from './guess-keys.ts';
import type { Page } from './page.ts';
import { Project } from './project.ts';
import type { SourceFolder } from './source-folder.ts';

const RCADE = { manifest: 'rcade.manifest.json', screen: { width: 336, height: 262 }, players: { min: 1, max: 2 } };
/** What engines and templates call a page until its author renames it. */
const NO_TITLE =
  /^((my|new|untitled|html5?|web|the)[ -]?)*(document|untitled|index|title|home|game|project|app|page|sketch|canvas|vite( app| \+ .*)?|(react|webpack) app|phaser\W*\d?\W*(template|game|example|app)?|pico-8 cartridge|tic-80.*|godot( engine)?|created with gamemaker.*|kaplay\W*(game)?|p5(\.js)?.*|loading\W*)?$|<%|{{|^\$|^%/i;
const ENGINE_IN_TITLE = /^Unity Web(GL)? Player \| | \(DEBUG\)$/;

type TextKey = 'title' | 'pitch' | 'author' | 'version';

function shortened(value: unknown, key: TextKey): string | undefined {
  const { maxLength } = manifestSchema.properties[key];
  const letters = typeof value === 'string' ? [...value.replace(/[\s\p{Cc}]+/gu, ' ').trim()] : [];
  return (letters.length > maxLength ? [...letters.slice(0, maxLength - 1), '…'] : letters).join('') || undefined;
}

/** A page's title as the name of a game, or undefined if it names none. */
export function titleIn(written: unknown): string | undefined {
  const title = shortened(written, 'title')?.replace(ENGINE_IN_TITLE, '');
  return title === undefined || NO_TITLE.test(title) ? undefined : title;
}

/**
 * The manifest of a game that came without one. `whole` is all that came, of which the page's folder may be a part,
 * and `path` is where the page is in it. `titled` says that the title is the game's own, and not its folder's.
 */
export function describePage(
  page: Page,
  whole: SourceFolder,
  path: string,
  given: string,
): { manifest: Values; titled: boolean } {
  const rcadeFile = whole.nearest(RCADE.manifest, path);
  const rcade = rcadeFile ? whole.json(rcadeFile) : {};
  const code = ownCode(page.source, page.path);
  const names = namesFor(given);
  const title =
    titleIn(rcade.display_name) ??
    titleIn(page.all('title')[0]?.text) ??
    titleIn(page.meta('og:title')) ??
    titleIn(rcade.name);
  const authors = [rcade.authors ?? []].flat().map((author) => Object(author).display_name);
  const picture = page.source.resolve(String(Object(rcade.thumbnail).path ?? page.meta('og:image') ?? ''), page.path);
  const isRcade = rcadeFile !== undefined || code.includes('@rcade/input-');
  const manifest = {
    id: names.id,
    title: title ?? names.title,
    version: shortened(rcade.version ?? new Project(whole, path).version, 'version') ?? '1.0.0',
    sdk: 1,
    kind: 'web',
    entry: page.path,
    pitch: shortened(rcade.description ?? page.meta('description'), 'pitch'),
    author: shortened(authors.join(', ') || page.meta('author')?.replace(/^Construct( \d)?$|^Scirra.*/, ''), 'author'),
    art: picture && PICTURE_FILE.test(picture) && !picture.startsWith('public/') ? { cover: picture } : {},
    ...(isRcade
      ? { screen: RCADE.screen, players: { ...RCADE.players }, joinInPlay: true }
      : guessKeys(page.source, code)),
  };
  return {
    manifest: Object.fromEntries(Object.entries(manifest).filter(([, value]) => value !== undefined)),
    titled: title !== undefined,
  };
}
