import { chmod } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';
import { bin, dependencies } from '../../package.json';
import { LATE_ENTRY_POINTS, lateLibraries } from './late-libraries.ts';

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
  const options: BuildOptions = {
    ...PROGRAM,
    outExtension: { '.js': '.cjs' },
    format: 'cjs',
    supported: { 'dynamic-import': false },
    define: { 'import.meta.url': '__filename' },
    // Names stay, for stack traces.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
  };
  await Promise.all([
    // The licence notices find a bundled package by the comments that name it.
    build({ ...options, entryPoints: LATE_ENTRY_POINTS, minifyWhitespace: false }),
    build({
      ...options,
      entryPoints: { 'cli/upright': 'cabinet/cli/upright.ts' },
      plugins: [lateLibraries],
      banner: { js: '#!/usr/bin/env node' },
    }),
  ]);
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
