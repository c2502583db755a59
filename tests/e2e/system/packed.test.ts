import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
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

const MOST_MB = 90;

let root: string;
let program: string[];
beforeAll(() => {
  ({ root, program } = installTarball());
}, 120_000);

test(`the package and all that npm installs with it take under ${MOST_MB} MB`, () => {
  const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
  // Of the optional packages, only those for this machine are there.
  const needed = Object.keys(packages).filter((path) => path && !packages[path].dev && existsSync(path));
  expect(needed).toContain('node_modules/sharp');
  const sizes = execFileSync('du', ['-skcH', root, ...needed], { encoding: 'utf8' });
  expect(Number.parseInt(sizes.trim().split('\n').at(-1), 10) / 1024, sizes).toBeLessThan(MOST_MB);
});

test('the packed package makes a game that has its types, validates and passes its tests', () => {
  const game = join(scratchFolder(), 'fresh');
  const run = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });
  run(program[1], 'new', game);
  expect(run('node_modules/typescript/bin/tsc', '-p', game, '--listFiles')).toContain('.upright/node_modules/phaser');
  expect(run(program[1], 'validate', game)).toContain('fresh');
  expect(run(program[1], 'test', game)).toMatch(/pass [1-9]/);
}, 120_000);

test('the packed package runs every game outside the checkout, and credits what it bundles', async () => {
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
  for (const work of ['preact', 'phaser', 'commander', 'parse5', 'playwright-core', '@fontsource/lexend'])
    expect(notices).toContain(`\n${work} `);
});
