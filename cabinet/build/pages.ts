import { copyFile } from 'node:fs/promises';
import { type BuildOptions, build } from 'esbuild';

const PAGE: BuildOptions = {
  bundle: true,
  format: 'esm',
  target: 'chrome130',
  minify: true,
  sourcemap: true,
  // Only places are read from the maps.
  sourcesContent: false,
  loader: { '.woff2': 'file', '.svg': 'file' },
  logLevel: 'warning',
};

/** The scripts that run inside a game share its globals, and games give these names to things of their own. */
const WITH_REAL_GLOBALS: BuildOptions = {
  banner: { js: '(()=>{"use strict";const{Blob,Event,MouseEvent,Promise,Touch,URL,origin,performance}=globalThis;' },
  footer: { js: '})();' },
};

export async function buildHost(): Promise<void> {
  await build({ ...PAGE, entryPoints: ['core/host/main.tsx'], outdir: 'dist/host' });
  await copyFile('core/host/index.html', 'dist/host/index.html');
  await copyFile('assets/icon.svg', 'dist/host/icon.svg');
}

export async function buildStage(): Promise<void> {
  const entryPoints = { main: 'core/stage/phaser/main.ts', sdk: 'core/sdk/index.ts' };
  await build({ ...PAGE, entryPoints, outdir: 'dist/stage', splitting: true, external: ['phaser'] });
  await copyFile('core/stage/phaser/index.html', 'dist/stage/index.html');
  await build({
    ...PAGE,
    entryPoints: { web: 'core/stage/web/main.ts' },
    outdir: 'dist/stage',
    splitting: true,
    chunkNames: 'web-[hash]',
  });
  const injected = { 'web-page': 'core/stage/web/page/main.ts', 'web-worker': 'core/stage/web/worker.ts' };
  await build({ ...PAGE, entryPoints: injected, outdir: 'dist/stage', format: 'iife', ...WITH_REAL_GLOBALS });
  await copyFile('core/stage/web/index.html', 'dist/stage/web.html');
  await copyFile('node_modules/phaser/dist/phaser.esm.min.js', 'dist/stage/phaser.js');
}
