import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder } from '#tests/support/service.ts';

/** Unpacks the tarball beside links to its declared dependencies alone, which spares a download. */
function installTarball() {
  const folder = scratchFolder();
  const [modules, run] = [
    join(folder, 'node_modules'),
    (program, ...args) => execFileSync(program, args, { stdio: 'pipe' }),
  ];
  const [{ filename }] = JSON.parse(
    String(run('npm', 'pack', '--json', '--ignore-scripts', '--pack-destination', folder)),
  );
  const root = join(modules, 'upright');
  mkdirSync(root, { recursive: true });
  run('tar', 'xf', join(folder, filename), '-C', root, '--strip-components=1');
  const { dependencies, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(join(modules, name)), { recursive: true });
    symlinkSync(resolve('node_modules', name), join(modules, name));
  }
  return { root, program: [process.execPath, join(root, bin.upright)] };
}

test('the packed package runs every game outside the checkout, and credits what it bundles', async () => {
  const { root, program } = installTarball();
  const cabinet = await startCabinet({ program, size: [640, 480] });
  onTestFinished(() => cabinet.close());
  const { games } = await cabinet.status();
  expect(games.map(({ id, ok }) => ok && id)).toEqual(['concentration', 'tautology', 'ttt']);
  for (const { id } of games) {
    await cabinet.play(id);
    await cabinet.show();
  }
  expect(cabinet.errors).toEqual([]);
  const notices = readFileSync(join(root, 'dist', 'THIRD-PARTY-NOTICES.txt'), 'utf8');
  for (const work of ['preact', 'phaser', 'commander', '@fontsource/lexend']) expect(notices).toContain(`\n${work} `);
});
