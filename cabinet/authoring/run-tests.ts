import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { Refusal } from '#core/refusal.ts';
import { requirePackage } from '../kernel/paths.ts';
import { listFiles } from '../library/game-files.ts';
import { refreshEditorKit } from './editor-kit.ts';

const TEST = /\.test\.[jt]s$/;

const thisUpright: Plugin = {
  name: 'upright',
  setup(bundler) {
    bundler.onResolve({ filter: /^upright\/(testing|sdk\/rules|sdk\/svg)$/ }, ({ path }) => ({
      path: pathToFileURL(requirePackage.resolve(path)).href,
      external: true,
    }));
    bundler.onResolve({ filter: /^(phaser|upright\/sdk)$/ }, ({ path }) => ({
      errors: [{ text: `"${path}" needs a browser. Rules import "upright/sdk/rules", and playGame tests a scene.` }],
    }));
  },
};

/** Runs a game's tests in its folder with Node's test runner, and resolves to whether they passed. */
export async function runTests(folder: string, word = ''): Promise<boolean> {
  const all = statSync(folder, { throwIfNoEntry: false })?.isDirectory()
    ? [...listFiles(folder).keys()].filter((path) => TEST.test(path))
    : [];
  if (all.length === 0) throw new Refusal(`${folder}: there is no test here. A test's name ends in .test.ts.`);
  const tests = all.filter((path) => path.includes(word));
  if (tests.length === 0)
    throw new Refusal(`${folder}: no test has "${word}" in its path. There are ${all.join(', ')}.`);
  refreshEditorKit(folder);
  const [cwd, outdir] = [realpathSync(folder), mkdtempSync(join(tmpdir(), 'upright-'))];
  try {
    const bundled = await build({
      absWorkingDir: cwd,
      entryPoints: tests.map((path) => `./${path}`),
      outdir,
      outExtension: { '.js': '.mjs' },
      bundle: true,
      format: 'esm',
      platform: 'node',
      sourcemap: 'inline',
      metafile: true,
      plugins: [thisUpright],
    }).catch(() => null);
    // esbuild has printed what went wrong.
    if (!bundled) return false;
    const programs = Object.keys(bundled.metafile.outputs);
    // Forcing the exit spares a test that forgets to close its game from waiting for ever.
    const args = ['--enable-source-maps', '--test', '--test-force-exit', '--test-reporter=spec', ...programs];
    return spawnSync(process.execPath, args, { cwd, stdio: 'inherit' }).status === 0;
  } finally {
    rmSync(outdir, { recursive: true, force: true });
  }
}
