import { closeSync, openSync, readdirSync, rmSync, statSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { IndexFile } from '#cabinet/library/index-file.ts';
import { Lineup } from '#cabinet/library/lineup.ts';
import { PerGameSettings } from '#cabinet/library/per-game-settings.ts';
import { textOf } from '#core/messages/text.ts';
import { writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder } from '#tests/support/service.ts';
import { listSource, openLibrary, summary } from './rig.ts';

const OFFERED = { among: 'offered', order: 'operator' } as const;
const numbered = (count) => Array.from({ length: count }, (_, index) => summary(`game-${index}`));
const indexOf = (data) => join(data, 'cache', 'library.db');
const onOffer = async ({ call }) => (await call.outlineGames(OFFERED, null)).count;

async function withoutBundled(source) {
  const library = await openLibrary(source);
  for (const { id, bundled } of await library.call.listGames())
    if (bundled) await library.call.setSetting(`games.${id}.enabled`, false);
  return library;
}

test('every order, group and place agrees with a plain sort while games, settings and plays change', async () => {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const TITLES = { Ant: 'ant', apple: 'apple', Bee: 'bee', Élan: 'elan', echo: 'echo', 1942: '1942', 寿司: '寿司' };
  const source = listSource([]);
  const { call, service, refresh } = await withoutBundled(source);
  const [terms, plays] = [new Map(), new Map()];
  const model = () =>
    [...source.games.values()]
      .map((game) => ({
        ...game,
        enabled: true,
        order: 50,
        price: 1,
        ...terms.get(game.id),
        plays: plays.get(game.id) ?? 0,
      }))
      .filter(({ enabled }) => enabled);
  const initial = (game) => TITLES[game.title][0].toUpperCase();
  const ORDERS = {
    operator: [(game) => [game.order], initial],
    plays: [(game) => [-game.plays, game.order], (game) => (game.plays ? `${game.plays} play` : initial(game))],
    players: [
      (game) => [-game.players.max, game.order],
      ({ players: { max } }) => `${max > 1 ? '1–' : ''}${max} player`,
    ],
    title: [() => [], initial],
  };

  for (let step = 0; step < 120; step++) {
    const id = `game_${below(25)}`;
    const action = source.games.has(id) ? below(7) : 0;
    if (action === 0)
      source.games.set(
        id,
        summary(id, { title: Object.keys(TITLES)[below(7)], players: { min: 1, max: 1 + below(3) } }),
      );
    else if (action === 1) source.games.delete(id);
    else if (action < 4) service.get(Lineup).setPlayCounts(new Map(plays.set(id, 1 + below(3))));
    else {
      terms.set(id, { enabled: below(4) > 0, order: 49 + below(3), price: below(9) });
      await call.setSetting(`games.${id}`, terms.get(id));
    }
    await refresh();

    for (const [order, [keyOf, labelOf]] of Object.entries(ORDERS)) {
      const query = { among: 'offered', order } as never;
      const keys = (game) => [...keyOf(game), TITLES[game.title], game.id];
      const sorted = model().sort((a, b) =>
        keys(a)
          .map((key, at) => Number(key > keys(b)[at]) - Number(key < keys(b)[at]))
          .find(Boolean),
      );
      const { count, groups, place } = await call.outlineGames(query, id);
      expect([count, place ?? -1]).toEqual([sorted.length, sorted.findIndex((game) => game.id === id)]);
      expect(groups.map(({ start, label }) => [start, textOf(label).replace(/s$/, '')])).toEqual(
        sorted
          .map((game, at) => [at, labelOf(game)])
          .filter(([at, label]) => at === 0 || label !== labelOf(sorted[at - 1])),
      );
      const offset = below(8);
      expect((await call.sliceGames(query, offset, 9)).map((game) => [game.id, game.price])).toEqual(
        sorted.slice(offset, offset + 9).map((game) => [game.id, game.price]),
      );
    }
    const prices = model().map(({ price, players }) => price + players.max - 1);
    expect(service.get(PerGameSettings).dearestPrice()).toBe(Math.max(0, ...prices));
  }
});

test('a setting or a play rewrites one row, and only a change to a list is announced', async () => {
  const source = listSource(numbered(600));
  const { call, service, published } = await openLibrary(source);
  const rowsChanged = () => service.get(IndexFile).use((index) => index.value('SELECT total_changes()'));
  const before = rowsChanged();
  await call.setSetting('sound.music', 5);
  await call.setSetting('games.game-7.price', 1);
  expect(published).not.toContain('library');
  await call.setSetting('games.game-7.price', 2);
  service.get(Lineup).setPlayCounts(new Map([['game-9', 1]]));
  expect(published.filter((topic) => /library|Games/.test(topic))).toEqual(['library', 'library']);
  expect([rowsChanged() - before, source.scans]).toEqual([2, 1]);
});

test('a start reads no source that is unchanged, and follows settings that changed behind its back', async () => {
  const source = listSource(numbered(3));
  const first = await openLibrary(source);
  await first.call.setSetting('games.game-1.price', 4);
  await first.close();
  for (const name of readdirSync(first.data)) if (name !== 'cache') rmSync(join(first.data, name), { recursive: true });
  const { call } = await openLibrary(source, first.data);
  expect([source.scans, (await call.findGame('game-1')).price]).toEqual([
    1,
    await call.getSetting('games.game-1.price'),
  ]);
  expect((await call.findGame('game-1')).price).toBe(1);
});

function overwrite(file, from) {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, Buffer.alloc(statSync(file).size - from, 0x5a), 0, undefined, from);
  closeSync(descriptor);
}

test.each([
  ['missing', (file) => rmSync(file)],
  ['empty', (file) => writeFileSync(file, '')],
  ['no database', (file) => overwrite(file, 0)],
  ['damaged further in', (file) => overwrite(file, 40 * 4096)],
])('an index that is %s is made again', async (_state, spoil) => {
  const source = listSource(numbered(600));
  const first = await openLibrary(source);
  await first.call.setSetting('games.game-1.enabled', false);
  const count = await onOffer(first);
  await first.close();
  spoil(indexOf(first.data));
  const second = await openLibrary(source, first.data);
  await expect.poll(() => onOffer(second)).toBe(count);
  await expect.poll(async () => (await second.call.listGames()).length).toBe(count + 1);
});

test.each(['max_page_count = 1', 'query_only = ON'])(
  'on a disk that refuses writes (%s) the library goes on in memory, with its installed games',
  async (pragma) => {
    const [source, data] = [listSource([]), scratchFolder()];
    writeGame('mine', {}, {}, join(data, 'plugins'));
    const library = await openLibrary(source, data);
    const [file, count] = [library.service.get(IndexFile), await onOffer(library)];
    file.use((index) => index.exec(`PRAGMA ${pragma}`));
    for (const game of numbered(200)) source.games.set(game.id, game);
    await library.refresh();
    await library.call.setSetting('games.mine.price', 3);
    expect([file.use((index) => index.file), await onOffer(library)]).toEqual([':memory:', count + 200]);
    expect(await library.call.findGame('mine')).toMatchObject({ kind: 'phaser', price: 3 });
  },
);

test('a status names the first games of a large library, and counts the rest', async () => {
  const { call } = await openLibrary(listSource(numbered(1200)));
  const { games, gameCount } = await call.status();
  expect([games.length, gameCount]).toEqual([1000, (await call.listGames()).length]);
});
