import { realpathSync } from 'node:fs';
import { basename, extname, posix, relative } from 'node:path';
import type * as Esbuild from 'esbuild';
import { built } from '../kernel/paths.ts';
import { catalogues } from './catalogues.ts';
import { errorsIn, esbuild, type ScriptError } from './script-errors.ts';

export const BUNDLED_ENTRY = 'game.js';
export const SCRIPT = /\.([cm]?[jt]s|[jt]sx)$/;
export const PLAIN_SCRIPT = /\.m?js$/;

const WORKER = /\.worker\.[jt]s$/;
const RULES_ADDRESS = '/_upright/rules.js';
const PROVIDED = /^(phaser|upright\/sdk|upright\/sdk\/rules|\/_upright\/.*)$/;
/** What a project that was made with Vite expects of `import.meta.env`. */
const VITE_ENVIRONMENT = { MODE: 'production', PROD: true, DEV: false, BASE_URL: '/' };
const VITE_INPUT = '<define:import.meta.env>';
const IMPORTED_AS_URL = 'woff2 woff ttf svg png jpg jpeg webp gif mp3 ogg wav m4a'.split(' ');

/** How all of a game's code is bundled. */
export const BUNDLING = {
  allowOverwrite: true,
  write: false,
  metafile: true,
  bundle: true,
  format: 'esm',
  target: 'es2023',
  minifyWhitespace: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: 'silent',
  define: { 'import.meta.env': JSON.stringify(VITE_ENVIRONMENT) },
} satisfies Esbuild.BuildOptions;

export interface Bundle {
  readonly outputs: ReadonlyMap<string, Uint8Array>;
  /** The game's files that went into it. */
  readonly inputs: ReadonlySet<string>;
  /** A browser could load the source as it is. */
  readonly needless: boolean;
  readonly errors: readonly ScriptError[];
}

/** The stage supplies Phaser and the SDK. A worker has no import map, so the rules go by their address. */
const provided: Esbuild.Plugin = {
  name: 'provided',
  setup(bundler) {
    bundler.onResolve({ filter: PROVIDED }, ({ path, kind }) =>
      kind === 'require-call' && path === 'phaser'
        ? { path, namespace: 'required' }
        : { path: path.endsWith('/rules') ? RULES_ADDRESS : path, external: true },
    );
    // Plugins in CommonJS require Phaser, and a browser has no require.
    bundler.onLoad({ filter: /^/, namespace: 'required' }, () => ({ contents: 'module.exports = globalThis.Phaser;' }));
  },
};

/** esbuild lists what it has defined as an input, even when nothing uses it. */
function browserCanLoad({ inputs: { [VITE_INPUT]: _, ...inputs }, outputs }: Esbuild.Metafile): boolean {
  if (Object.values(outputs).some((output) => output.inputs[VITE_INPUT]?.bytesInOutput)) return false;
  return Object.entries(inputs).every(
    ([file, { imports, format }]) =>
      PLAIN_SCRIPT.test(file) &&
      format !== 'cjs' &&
      imports.every(
        ({ path, original = '', external }) =>
          external || (original.startsWith('.') && posix.join(posix.dirname(file), original) === path),
      ),
  );
}

/** A package can lie anywhere on the author's machine, which is nobody else's business. */
function withoutLocalPaths(map: string): Uint8Array {
  const { sources, ...rest } = JSON.parse(map);
  const shortened = sources.map((source: string) => source.replace(/^.*node_modules\//, 'node_modules/'));
  return Buffer.from(JSON.stringify({ ...rest, sources: shortened }));
}

export function outputsOf(folder: string, files: readonly Esbuild.OutputFile[]): Map<string, Uint8Array> {
  const contentsOf = (file: Esbuild.OutputFile) =>
    file.path.endsWith('.map') ? withoutLocalPaths(file.text) : file.contents;
  return new Map(files.map((file) => [relative(folder, file.path), contentsOf(file)]));
}

/** Bundles once more with the SDK itself, so that esbuild notices an import of what it does not export. */
async function sdkErrors(options: Esbuild.BuildOptions): Promise<ScriptError[]> {
  const alias = { 'upright/sdk': built('stage', 'sdk.js'), 'upright/sdk/rules': built('stage', 'rules.js') };
  const errors = await esbuild()
    .build({ ...options, plugins: [catalogues], external: ['phaser', '/_upright/*'], alias, sourcemap: false })
    .then(() => [], errorsIn);
  return errors.map(({ place, message }) => ({
    place,
    message: message
      .replace(/"[^"]*stage\/sdk\.js"/, '"upright/sdk"')
      .replace(/"[^"]*stage\/rules\.js"/, '"upright/sdk/rules"'),
  }));
}

/** An import at run time may fail where the game catches it, so only one that the game cannot start without counts. */
export function foreignImports({ inputs }: Esbuild.Metafile): ScriptError[] {
  const isForeign = (path: string) => /^\.\.\/|^\/|^[a-z]:\//i.test(path) && !path.includes('node_modules/');
  return Object.entries(inputs).flatMap(([place, { imports }]) =>
    imports
      .filter(({ path, external, kind }) =>
        external ? kind === 'import-statement' && /^(https?:)?\/\//.test(path) : isForeign(path),
      )
      .map(({ path, original = path }) => ({ place, message: `The import "${original}" leaves the game's folder.` })),
  );
}

/** Bundles a game's entry, and each of its workers apart. Nothing is written. */
export async function bundle(gameFolder: string, entry: string, files: readonly string[]): Promise<Bundle> {
  const folder = realpathSync(gameFolder);
  const workers = files.filter((file) => WORKER.test(file));
  const options = {
    ...BUNDLING,
    absWorkingDir: folder,
    entryPoints: [
      { in: `./${entry}`, out: basename(BUNDLED_ENTRY, '.js') },
      ...workers.map((file) => ({ in: `./${file}`, out: basename(file, extname(file)) })),
    ],
    outdir: folder,
    plugins: [provided, catalogues],
    loader: Object.fromEntries(IMPORTED_AS_URL.map((extension) => [`.${extension}`, 'file' as const])),
  } satisfies Esbuild.BuildOptions;
  try {
    const [{ outputFiles, metafile }, unknownNames] = await Promise.all([esbuild().build(options), sdkErrors(options)]);
    return {
      outputs: outputsOf(folder, outputFiles),
      inputs: new Set(Object.keys(metafile.inputs)),
      needless: browserCanLoad(metafile),
      errors: [...foreignImports(metafile), ...unknownNames],
    };
  } catch (failure) {
    return { outputs: new Map(), inputs: new Set(), needless: false, errors: errorsIn(failure) };
  }
}
