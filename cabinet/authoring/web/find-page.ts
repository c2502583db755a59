import { posix } from 'node:path';
import { NEEDS_COMPILING, PAGE, Page } from './page.ts';
import { Project } from './project.ts';
import { isOutside, type SourceFolder } from './source-folder.ts';

/** Where tools put what they have built. Such a folder is a whole game. */
export const OUTPUT_FOLDER = /(^|\/)(dist|build|out|docs|www)$/i;
const BESIDE_THE_GAME =
  /(^|\/)(tests?|specs?|\w*coverage|libs?|vendor|tools|editor|\w*templates?|reports?|api)\/|(^|\/)404\./i;
/** Each is read and parsed, so a site of thousands is judged by its likeliest. */
const MOST_PAGES = 40;

const EDITORS: [RegExp, string][] = [
  [/(^|\/)project\.godot$/, 'a Godot project. Export it for the Web'],
  [/(^|\/)ProjectSettings\/ProjectVersion\.txt$/, 'a Unity project. Build it for the Web (WebGL)'],
  [/\.yyp$/, 'a GameMaker project. Export it as HTML5'],
  [/\.(c3p|c3proj|capx|caproj)$/, 'a Construct project. Export it as Web (HTML5)'],
  [/\.p8(\.png)?$/, 'a PICO-8 cartridge. In PICO-8, type "export game.html"'],
  [/\.tic$/, 'a TIC-80 cartridge. In TIC-80, type "export html game"'],
];

const isIndex = (path: string) => /(^|\/)index\.html?$/i.test(path);
const depthOf = (path: string) => path.split('/').length;

function byRank<Item>(items: readonly Item[], rankOf: (item: Item) => (number | boolean)[]): Item[] {
  const ranked = items.map((item) => ({ item, rank: rankOf(item).map(Number) }));
  ranked.sort((a, b) => a.rank.map((value, at) => value - (b.rank[at] ?? 0)).find(Boolean) ?? 0);
  return ranked.map(({ item }) => item);
}

function lacksItsScripts({ scripts, path }: Page): boolean {
  const own = scripts.filter(({ address }) => address && !isOutside(address));
  const mayBeBelowSiteTop =
    OUTPUT_FOLDER.test(posix.dirname(path)) && own.some(({ address }) => address?.startsWith('/'));
  return own.length === scripts.length && own.every(({ file }) => !file) && !mayBeBelowSiteTop;
}

function isSource({ scripts, project, path }: Page): boolean {
  if (scripts.some(({ file = '' }) => NEEDS_COMPILING.test(file))) return true;
  return (
    posix.dirname(path) === project.folder &&
    project.buildCommand !== undefined &&
    scripts.some(({ isModule }) => isModule)
  );
}

const isManual = ({ text }: Page) => /typedoc|jsdoc|docusaurus|doxygen|istanbul/i.test(text);

/** The page that starts a game. One that is ready to run comes before its source, and then the nearest to the top. */
export function findPage(source: SourceFolder): Page | undefined {
  const paths = byRank(
    source.paths.filter((path) => PAGE.test(path)),
    (path) => [BESIDE_THE_GAME.test(path), !isIndex(path), depthOf(path)],
  );
  const pages = paths.slice(0, MOST_PAGES).map((path) => new Page(source, path));
  return byRank(pages, (page) => [
    BESIDE_THE_GAME.test(page.path) || isManual(page),
    page.scripts.length === 0 || lacksItsScripts(page),
    !isIndex(page.path),
    // The build of a source page lies one or two folders below it.
    depthOf(page.path) + (OUTPUT_FOLDER.test(posix.dirname(page.path)) ? 0 : isSource(page) ? 2.5 : 0),
    -page.text.length,
  ])[0];
}

/** What to do with a folder that has no page, if it is known. */
export function adviceWithoutPage(source: SourceFolder): string | undefined {
  const [, editor] = EDITORS.find(([sign]) => source.paths.some((path) => sign.test(path))) ?? [];
  if (editor) return `This is ${editor}, and add the result.`;
  const project = new Project(source, 'package.json');
  return project.buildCommand && project.buildAdvice;
}
