import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withGame } from '#cabinet/authoring/build-game.ts';
import { built } from '#cabinet/kernel/paths.ts';
import { scratchFolder } from '#tests/support/service.ts';

const inProject = (path) => join(import.meta.dirname, '../../..', path);
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
const finishes = async (folder) => (await withGame(folder, (game) => game)).manifest.finishes;

test.each(['concentration', 'tautology', 'ttt'])('%s is known to finish', (game) => {
  expect(manifestIn(built('plugins', game)).finishes).toBe(true);
});

test.each([
  ['docs/examples/light-cycles', true],
  ['tests/e2e/money/slot', true],
  ['tests/e2e/visits/endless', false],
  ['tests/support/games/probe', false],
])('%s finishes: %s', async (folder, expected) => {
  expect(await finishes(inProject(folder))).toBe(expected);
});

test("the manifest's word counts for more than the scripts", async () => {
  const folder = scratchFolder();
  cpSync(inProject('tests/e2e/money/slot'), folder, { recursive: true });
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify({ ...manifestIn(folder), finishes: false }));
  expect(await finishes(folder)).toBe(false);
});
