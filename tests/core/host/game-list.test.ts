import { expect, onTestFinished, test } from 'vitest';
import { GameList, groupJump } from '#core/host/library/game-list.ts';
import { listSource, openLibrary, summary } from '#tests/cabinet/library/rig.ts';

const settle = () => new Promise(setImmediate);

async function listOf(titles) {
  const source = listSource(titles.map((title, index) => summary(`game-${index}`, { title, hasScores: true })));
  const library = await openLibrary(source);
  for (const { id, bundled } of await library.call.listGames())
    if (bundled) await library.call.setSetting(`games.${id}.enabled`, false);
  const list = new GameList(library as never, { among: 'offered', order: 'operator' });
  onTestFinished(list.follow());
  await settle();
  return { ...library, source, list };
}

const many = Array.from({ length: 2000 }, (_, index) => `${String.fromCharCode(65 + (index % 26))} ${1000 + index}`);

test('up and down jump to the first game of a letter, round the ends', async () => {
  const titles = ['Ant', 'apple', 'Bee', 'Bat', 'Cow'];
  const { list } = await listOf(titles);
  const jumps = (direction) => titles.map((_, from) => groupJump(list.groups.value, from, direction));
  expect(jumps(1)).toEqual([2, 2, 4, 4, 0]);
  expect(jumps(-1)).toEqual([4, 0, 0, 2, 2]);
});

test('whatever one press leads to is at hand already, and most of the list is not', async () => {
  const { list } = await listOf(many);
  const sorted = many.toSorted();
  for (let press = 0, seed = 3; press < 400; press++) {
    seed = (seed * 48271) % 2147483647;
    const [from, groups] = [list.place.value, list.groups.value];
    const moves = [from + 1, from - 1, from + 30, groupJump(groups, from, 1), groupJump(groups, from, -1)];
    const to = (moves[seed % 5] + many.length) % many.length;
    list.moveTo(to);
    expect(list.game.value?.title).toBe(sorted[to]);
    await settle();
  }
  expect(list.map(() => 1, 0).filter(Boolean).length).toBeLessThanOrEqual(640);
});

test('the cursor finds a distant game, and stays on it while the list changes', async () => {
  const { list, call } = await listOf(many);
  list.moveToGame('game-1000');
  await settle();
  expect([list.game.value.id, list.place.value]).toEqual(['game-1000', many.toSorted().indexOf(many[1000])]);
  await call.setSetting('games.game-1000.order', 99);
  await settle();
  expect([list.game.value.id, list.place.value]).toEqual(['game-1000', 1999]);
  await call.setSetting('games.game-1000.enabled', false);
  await settle();
  expect([list.game.value.title, list.count.value]).toEqual([many.toSorted().at(-1), 1999]);
});

test('a press during a change to the list is not undone by it', async () => {
  const { list, call } = await listOf(many);
  list.moveTo(10);
  const changed = call.setSetting('games.game-0.enabled', false);
  list.moveTo(11);
  const { id } = list.game.value;
  await changed;
  await settle();
  expect([list.game.value.id, list.place.value]).toEqual([id, 10]);
});
