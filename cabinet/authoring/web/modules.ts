import { realpathSync } from 'node:fs';
import { join, posix, relative, sep } from 'node:path';
import type * as Esbuild from 'esbuild';
import { blankUpTo } from '#core/protocol/page-entry.ts';
import { BUNDLING, foreignImports, outputsOf, PLAIN_SCRIPT, SCRIPT } from '../bundle.ts';
import { errorsIn, esbuild, type ScriptError } from '../script-errors.ts';
import { type Libraries, offlineAdvice, packageAt } from './libraries.ts';
import type { Page, Script } from './page.ts';
import { isOutside } from './source-folder.ts';

export const BUNDLE = 'upright-bundle';
const WRITTEN = 'written';
const IMPORTED_AS_TEXT = /\.(glsl|vert|frag|vs|fs|wgsl)$|\?raw$/;
const IMPORTED_AS_ADDRESS =
  /\.(png|jpe?g|gif|webp|avif|svg|bmp|ico|mp3|ogg|wav|m4a|flac|opus|aac|mp4|webm|woff2?|ttf|otf|glb|gltf|obj|wasm|xml|txt)$|\?(url|inline)$/i;
/** A game can go on without these, if it catches the error. */
const OPTIONAL: readonly Esbuild.ImportKind[] = ['dynamic-import', 'require-call'];

export interface Modules {
  /** A browser can load them as they are. */
  readonly needless: boolean;
  readonly outputs: ReadonlyMap<string, Uint8Array>;
  /** The scripts that must have run before them. */
  readonly globals: readonly string[];
  readonly errors: readonly ScriptError[];
}

/** Follows a page's imports as a browser would, and as a bundler would wherever a browser could not. */
class Resolver {
  readonly globals = new Set<string>();
  needsBundling = false;
  readonly folder: string;
  private readonly importMap;

  constructor(
    private readonly page: Page,
    private readonly scripts: readonly Script[],
    private readonly libraries: Libraries,
    private readonly addressOf: (path: string) => string,
  ) {
    this.folder = realpathSync(page.source.folder);
    this.importMap = Object.entries(page.importMap).sort(([a], [b]) => b.length - a.length);
  }

  readonly setup = (bundler: Esbuild.PluginBuild): void => {
    bundler.onResolve({ filter: /^/ }, (asked) => (asked.pluginData ? undefined : this.resolve(asked, bundler)));
    bundler.onLoad({ filter: /^/, namespace: WRITTEN }, ({ pluginData }) => pluginData);
    bundler.onLoad({ filter: SCRIPT, namespace: 'file' }, ({ path }) => this.load(this.inGame(path)));
  };

  private inGame(path: string): string {
    return relative(this.folder, path).replaceAll(sep, '/');
  }

  private written(path: string, contents: string, loader: Esbuild.Loader = 'js'): Esbuild.OnResolveResult {
    const resolveDir = join(this.folder, posix.dirname(this.page.path));
    return { path, namespace: WRITTEN, pluginData: { contents, loader, resolveDir } };
  }

  /** In a bundle every module has one address, so each that asks for its own is told it. */
  private load(path: string): Esbuild.OnLoadResult | undefined {
    if (!PLAIN_SCRIPT.test(path)) this.needsBundling = true;
    if (path.includes('node_modules/') || !this.page.source.find(path)) return undefined;
    const text = this.page.source.text(path);
    if (/\bimport\.meta\.env\b/.test(text)) this.needsBundling = true;
    const own = `new URL(${JSON.stringify(this.addressOf(path))}, location.href).href`;
    return { contents: text.replaceAll('import.meta.url', () => own), loader: 'default' };
  }

  private async resolve(asked: Esbuild.OnResolveArgs, bundler: Esbuild.PluginBuild) {
    const { page } = this;
    const { kind, resolveDir, importer, namespace } = asked;
    if (kind === 'entry-point')
      return this.written(BUNDLE, this.scripts.map((_, at) => `import 'script:${at}';`).join(''));
    if (importer === BUNDLE) {
      const { address, text, offset } = this.scripts[Number(asked.path.split(':')[1])] as Script;
      const code = address
        ? `import ${JSON.stringify(/^\.*\/|:/.test(address) ? address : `./${address}`)};`
        : blankUpTo(page.text, offset) + text;
      return { ...this.written(page.path, code), suffix: `#${offset}` };
    }
    if (this.inGame(importer).includes('node_modules/') && asked.path.startsWith('.')) return undefined;
    const [name = '', target] =
      this.importMap.find(([key]) => key === asked.path || (key.endsWith('/') && asked.path.startsWith(key))) ?? [];
    const address = name ? target + asked.path.slice(name.length) : asked.path;
    const from = name || namespace === WRITTEN ? page.path : this.inGame(importer);
    const isAddress = /^\.{0,2}\//.test(address) || kind === 'url-token' || kind === 'import-rule';
    const file = isAddress ? page.source.resolve(address, from) : undefined;
    if (/^(data|blob):|^#/.test(address) && !file) return kind === 'import-statement' ? undefined : { external: true };
    if (file) return this.ownFile(file, address, kind);
    if (isOutside(address) && kind !== 'import-statement') return { external: true };
    if (kind === 'url-token') return { external: true };

    const found = await this.elsewhere(address, (path) =>
      bundler.resolve(path, { kind, resolveDir, importer, pluginData: true }),
    );
    if (found?.errors?.length && OPTIONAL.includes(kind)) return { external: true };
    this.needsBundling = true;
    return found;
  }

  private ownFile(file: string, address: string, kind: Esbuild.ImportKind): Esbuild.OnResolveResult {
    const isPackaged = file.includes('node_modules/');
    const served = () => this.addressOf(isPackaged ? this.libraries.ship(file) : file);
    if (kind === 'url-token') return { path: served(), external: true };
    if (isPackaged || !PLAIN_SCRIPT.test(file)) this.needsBundling = true;
    if (IMPORTED_AS_TEXT.test(address)) return this.written(address, this.page.source.text(file), 'text');
    return IMPORTED_AS_ADDRESS.test(address) ? this.written(file, served(), 'text') : { path: join(this.folder, file) };
  }

  private async elsewhere(
    address: string,
    asBundlerWould: (path: string) => Promise<Esbuild.ResolveResult>,
  ): Promise<Esbuild.OnResolveResult | undefined> {
    const global = this.libraries.globalFor(address);
    if (global) {
      this.globals.add(global.script);
      return this.written(global.name, `module.exports = globalThis.${global.name};`);
    }
    // Phaser 2's templates import these two, which its full build holds.
    if (/^(pixi|p2)$/.test(address) && this.page.project.needs('phaser-ce')) return this.written(address, '');
    const { name, path = '' } = packageAt(address) ?? {};
    const copy =
      isOutside(address) && !(name && /^(\/\+esm)?$/.test(path)) ? this.libraries.ownCopyOf(address) : undefined;
    if (copy) return { path: join(this.folder, copy) };
    const { errors, external, path: found } = await asBundlerWould(name ?? address);
    if (isOutside(address))
      return external || errors.length > 0 ? { errors: [{ text: offlineAdvice(address) }] } : { path: found };
    return errors.length > 0 ? { errors: errors.map(({ text }) => ({ text })) } : undefined;
  }
}

/** Bundles a page's modules into one, in their order. Nothing is written. */
export async function bundleModules(
  page: Page,
  scripts: readonly Script[],
  libraries: Libraries,
  addressOf: (path: string) => string,
): Promise<Modules> {
  const resolver = new Resolver(page, scripts, libraries, addressOf);
  const { folder, setup } = resolver;
  const result = (outputs: Modules['outputs'], errors: readonly ScriptError[]) => ({
    needless: !resolver.needsBundling,
    globals: [...resolver.globals],
    outputs,
    errors: errors.map(({ place, message }) => ({
      place: place.replace(`${WRITTEN}:`, '').replace(/#\d+/, ''),
      message,
    })),
  });
  try {
    const { outputFiles, metafile } = await esbuild().build({
      ...BUNDLING,
      absWorkingDir: folder,
      outdir: folder,
      entryPoints: [{ in: BUNDLE, out: BUNDLE }],
      define: { ...BUNDLING.define, 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
      plugins: [{ name: 'page', setup }],
    });
    return result(outputsOf(folder, outputFiles), foreignImports(metafile));
  } catch (failure) {
    return result(new Map(), errorsIn(failure));
  }
}
