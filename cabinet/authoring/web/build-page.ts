import { join, posix } from 'node:path';
import { isPhaserScript } from '#core/protocol/page-entry.ts';
import { MANIFEST } from '../../library/game-files.ts';
import { tooDeep } from '../page-scripts.ts';
import type { ScriptError } from '../script-errors.ts';
import { type GameFile, PROJECT_FILE } from '../shipped-files.ts';
import { ownCode, type PhaserMajor } from './code-signs.ts';
import { Libraries } from './libraries.ts';
import { BUNDLE, bundleModules } from './modules.ts';
import { NEEDS_COMPILING, type Page, type Script } from './page.ts';
import { isOutside } from './source-folder.ts';

/** PICO-8's page otherwise waits for a click on a picture of the game. */
const WAITS_FOR_A_CLICK = /(?<=\bp8_autoplay\s*=\s*)false/;
const DEFINES_PHASER = /\bPhaser\s*=[^=]|\bPhaser v|phaser\.io/;

export interface BuiltPage {
  readonly entry: string;
  readonly files: Map<string, GameFile>;
  readonly errors: readonly ScriptError[];
  /** What to try if the page then does not run. */
  readonly advice?: string;
}

export interface PageOptions {
  readonly usualPhaser: PhaserMajor;
  /** The game has a file of the manifest's name for its own use, so its files go in a folder. */
  readonly movesAside?: boolean;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

const edited = (text: string, edits: Edit[]) =>
  edits
    .sort((a, b) => b.start - a.start || b.end - a.end)
    .reduce((page, edit) => page.slice(0, edit.start) + edit.text + page.slice(edit.end), text);

function lacksItsBuild({ scripts, project, path, hasCode }: Page): boolean {
  const own = scripts.filter(({ address = '' }) => !isOutside(address) && !isPhaserScript(address));
  const isSourcePage = project.buildCommand !== undefined && !/(dist|build|docs|out)\//.test(path);
  return !hasCode || (isSourcePage && own.length > 0 && own.every(({ address, file }) => address && !file));
}

/** Makes a page and its files ready to be served. It changes only what a browser with no network could not run. */
export async function buildPage(page: Page, { usualPhaser, movesAside }: PageOptions): Promise<BuiltPage> {
  const { source, project, scripts } = page;
  const refused = (message: string) => ({
    entry: page.path,
    files: new Map(),
    errors: [{ place: page.path, message }],
  });
  if (page.nestsTooDeeply) return refused(tooDeep(page.path));
  if (lacksItsBuild(page)) return refused(`This page has no script of its own yet. ${project.buildAdvice}`);

  const isVite = project.needs('vite') !== undefined && posix.dirname(page.path) === project.folder;
  const served = posix.join(project.folder, 'public/');
  const placeOf = (path: string) =>
    posix.join(
      movesAside ? 'game' : '',
      isVite && path.startsWith(served) ? posix.join(project.folder, path.slice(served.length)) : path,
    );
  const addressOf = (path: string) => `/${placeOf(path).split('/').map(encodeURIComponent).join('/')}`;
  const scriptTag = (path: string, rest = '') => `<script${rest} src="${addressOf(path)}"></script>`;

  const code = ownCode(source, page.path);
  const libraries = new Libraries(page, code, usualPhaser);
  const isParcel = (project.needs('parcel') ?? project.needs('parcel-bundler')) !== undefined;
  const isModule = ({ isModule, file = '' }: Script) =>
    isModule || (isParcel && file !== '' && /^import\b/m.test(source.text(file)));
  const edits = scripts.flatMap((script): Edit[] => {
    const { address, file, attributes } = script;
    if (!address || isModule(script) || (file && !file.includes('node_modules/'))) return [];
    const standIn = file ? libraries.ship(file) : libraries.standInFor(address);
    return standIn ? [{ ...script, text: scriptTag(standIn, 'defer' in attributes ? ' defer' : '') }] : [];
  });

  // One that is not there fails by itself, and takes none of the others with it.
  const modules = scripts.filter((script) => isModule(script) && (!script.address || script.file));
  const bundled = modules.length > 0 ? await bundleModules(page, modules, libraries, addressOf) : undefined;
  const bundle = bundled && (!bundled.needless || isVite) ? bundled : undefined;
  const firstTags = (bundle?.globals ?? []).map((script) => scriptTag(script));
  const hasPhaser =
    firstTags.length > 0 ||
    DEFINES_PHASER.test(code) ||
    scripts.some(({ address = '' }) => /phaser/i.test(address)) ||
    source.paths.some(isPhaserScript);
  if (/\bPhaser\.(Game|Scene)\b/.test(code) && !hasPhaser) firstTags.push(scriptTag(libraries.phaser()));
  if (bundle?.outputs.has(`${BUNDLE}.css`))
    firstTags.push(`<link rel="stylesheet" href="${addressOf(`${BUNDLE}.css`)}">`);
  for (const [at, script] of bundle ? modules.entries() : [])
    edits.push({ ...script, text: at === 0 ? scriptTag(`${BUNDLE}.js`, ' type="module"') : '' });
  const start = scripts[0]?.start ?? 0;
  const text = edited(page.text, [...edits, { start, end: start, text: firstTags.join('') }]).replace(
    WAITS_FOR_A_CLICK,
    'true',
  );

  const ships = (path: string) => !PROJECT_FILE.test(path) || path.endsWith('.zip');
  const isCompiled = (path: string) => bundle !== undefined && NEEDS_COMPILING.test(path);
  const files = new Map<string, GameFile>([
    ...source.paths
      .filter((path) => ships(path) && !isCompiled(path))
      .map((path) => [path, { from: join(source.folder, path) }] as const),
    ...libraries.files,
    ...[...(bundle?.outputs ?? [])].map(([path, bytes]) => [path, { bytes }] as const),
  ]);
  if (text !== page.text || !files.has(page.path)) files.set(page.path, { bytes: Buffer.from(text) });
  if (!movesAside) files.delete(MANIFEST);
  return {
    entry: placeOf(page.path),
    files: new Map([...files].map(([path, file]) => [placeOf(path), file])),
    errors: bundle?.errors ?? [],
    advice: bundle && project.buildCommand && project.buildAdvice,
  };
}
