import { expect, test } from 'vitest';
import { isShown } from '#core/host/form/binding.ts';
import manifest from '#plugins/tautology/manifest.json';
import { setupOf, tableFor } from '#plugins/tautology/rules/options.ts';
import { OPTIONS_FORM } from '#plugins/tautology/tools/options-form.ts';
import { optionsWith } from './fixtures.ts';

const presets = manifest.options.properties.more.properties.tiles['x-presets'];

test("the manifest's options are the generated ones", () => {
  expect(manifest.options).toEqual(OPTIONS_FORM);
});

test.each([
  [1, {}, ['standard']],
  [1, { 'more.p1.time': 'frantic', 'more.p1.helps': 0, 'more.rounds': 99, tileSet1: 'fuji' }, ['standard']],
  [1, { 'more.tiles': presets[0].values }, ['standard']],
  [1, { 'more.tiles': presets[6].values }, ['casual']],
  [1, { 'more.tiles.t1': 4, 'more.tiles.t9': 4 }, ['casual']],
  [1, { 'more.p1.time': 'easy' }, ['casual']],
  [1, { 'more.p1.helps': 4 }, ['casual']],
  [1, { 'more.p1.time': 'off' }, ['untimed']],
  [1, { rival: 'novice' }, ['competitive']],
  [2, { rival: 'novice', 'more.p2.time': 'off' }, ['competitive', 'untimed']],
  [2, { 'more.rounds': 4 }, ['casual', 'casual']],
  [2, { type: 'separate', 'more.p1.helps': 20 }, ['casual', 'separate']],
])('%i playing with %j rank in %j', (players, changes, tables) => {
  const setup = setupOf(optionsWith(changes), players);
  const people = setup.entrants.filter(({ pace }) => !pace);
  expect(people.map((entrant) => tableFor(setup, entrant))).toEqual(tables);
  expect(manifest.scores.tables.map(({ id }) => id)).toEqual(expect.arrayContaining(tables));
});

test.each([1, 2])('with %i playing, Tile layout and Rounds are offered just where they count', (players) => {
  const { layout, rounds } = manifest.options.properties.more.properties;
  for (const rival of ['none', 'novice', 'adept', 'master'])
    for (const type of ['competitive', 'separate']) {
      const values = optionsWith({ rival, type });
      const setup = setupOf(values, players);
      const shown = [layout, rounds].map((field) =>
        isShown(field, ['more'], { values, player: { players, locks: {} } }),
      );
      expect(shown).toEqual([setup.entrants.length > 1, setup.rounds !== undefined]);
    }
});
