import { execFileSync } from 'node:child_process';
import { chmod, copyFile, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BuildOptions, build } from 'esbuild';
import { bin, dependencies } from '../../package.json';

/** Bundles what package.json lists as devDependencies, and leaves its dependencies to be installed. */
const PROGRAM: BuildOptions = {
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  external: Object.keys(dependencies),
  logLevel: 'warning',
};

/** One CommonJS file starts much sooner than a graph of modules. What it imports lazily still runs only when needed. */
async function buildCommandLine(): Promise<void> {
  await build({
    ...PROGRAM,
    entryPoints: { 'cli/program': 'cabinet/cli/upright.ts' },
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    banner: { js: '(function (require, __filename) {' },
    footer: { js: '})' },
  });
  await copyFile('cabinet/cli/launch.cjs', bin.upright);
  await chmod(bin.upright, 0o755);
}

async function buildModules(): Promise<void> {
  // The bundled CommonJS packages require Node's own modules.
  const js =
    "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);";
  await build({
    ...PROGRAM,
    entryPoints: { 'cli/examiner': 'cabinet/authoring/examiner.ts', 'testing/index': 'cabinet/testing/index.ts' },
    format: 'esm',
    banner: { js },
  });
}

export async function buildNodePrograms(): Promise<void> {
  await Promise.all([buildCommandLine(), buildModules()]);
}

/** Runs a command that touches most of the service, so that its compiled code is kept for all later ones. */
export async function writeCodeCache(): Promise<void> {
  const data = await mkdtemp(join(tmpdir(), 'upright-build-'));
  const env = { ...process.env, UPRIGHT_WRITE_CODE_CACHE: '1' };
  execFileSync(process.execPath, [bin.upright, 'config', 'set', 'sound.music', '5', '--data', data], { env });
  await rm(data, { recursive: true });
}
