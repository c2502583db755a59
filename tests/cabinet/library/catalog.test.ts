import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gameFiles, writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const speed = (maximum) => ({ settings: { properties: { speed: { type: 'integer', minimum: 1, maximum } } } });
const states = (games) =>
  Object.fromEntries(games.filter(({ bundled }) => !bundled).map(({ id, error }) => [id, error ?? 'ok']));
const listed = async (data) => states(JSON.parse((await upright(['list', '--json', '--data', data])).stdout));

async function running(data = scratchFolder()) {
  const service = await startService({ data });
  onTestFinished(() => service.stop());
  const stateOf = async (id) => states((await service.call.status()).games)[id];
  return { ...service, stateOf, plugins: join(data, 'plugins') };
}

test('with the cabinet off, an upgrade keeps settings and a bad one changes nothing', async () => {
  const data = scratchFolder();
  const cli = (...words) => upright([...words, '--data', data]);
  expect((await cli('add', '--no-trial', writeGame('mine', speed(5), { 'old.txt': '' }))).stdout).toBe(
    'Installed mine 1.0.0.\n',
  );
  await cli('config', 'set', 'games.mine.settings.speed', '4');
  expect(await cli('add', '--no-trial', writeGame('mine', { sdk: 9 }))).toMatchObject({ code: 1, stdout: '' });
  expect((await cli('add', '--no-trial', writeGame('ttt'))).stderr).toMatch(/Duplicate id: "ttt"/);
  expect((await cli('add', join(data, 'plugins', 'mine'))).stderr).toMatch(/installed already/);

  await cli('add', '--no-trial', writeGame('mine', { version: '2', ...speed(9) }));
  expect((await cli('config', 'get', 'games.mine.settings.speed')).stdout).toBe('4\n');
  expect(readdirSync(join(data, 'plugins'), { recursive: true }).sort()).toEqual([
    'mine',
    'mine/game.js',
    'mine/manifest.json',
  ]);
  expect(readdirSync(join(data, 'cache', 'games'))).toHaveLength(1);

  expect((await cli('remove', 'ttt')).stderr).toMatch(/came with the cabinet/);
  expect((await cli('remove', 'mien')).stderr).toMatch(/Did you mean "mine"/);
  await cli('remove', 'mine');
  expect(await listed(data)).toEqual({});
});

test('an upgrade that was cut off between its two renames gives the old version back', async () => {
  const data = scratchFolder();
  const delivery = join(data, 'plugins', '.delivery-cut');
  writeFiles(join(delivery, 'outgoing', 'mine'), gameFiles('mine'));
  writeFiles(join(delivery, 'incoming'), gameFiles('mine', { version: '2' }));
  expect(await listed(data)).toEqual({ mine: 'ok' });
  expect(existsSync(delivery)).toBe(false);
});

test('a running cabinet follows its plugins folder, and one bad game does not hold up the rest', async () => {
  const { plugins, stateOf, call } = await running();
  const source = scratchFolder();
  mkdirSync(plugins);
  await upright(['new', join(source, 'typed')]);
  cpSync(join(source, 'typed'), join(plugins, 'typed'), { recursive: true });
  await upright(['pack', writeGame('zipped'), '--out', join(plugins, 'download.zip')]);
  writeGame('half-copied', { art: { cover: 'art/cover.svg' } }, {}, plugins);
  writeGame('plain', {}, {}, plugins);
  writeGame('a copy', { id: 'plain' }, {}, plugins);
  symlinkSync(writeGame('linked'), join(plugins, 'linked'));

  await expect.poll(() => stateOf('linked')).toMatch(/this is a link/);
  expect(states(await call.listGames())).toMatchObject({
    typed: 'ok',
    zipped: 'ok',
    plain: 'ok',
    'a copy': expect.stringMatching(/a copy: duplicate id\. "plain" is already the id of .*plugins\/plain\./),
    'half-copied': expect.stringMatching(/half-copied\/manifest\.json: art\.cover: .* does not exist/),
  });
  expect((await call.status()).alerts).toContain('3 games could not be loaded. The Games page says why.');

  writeFiles(join(plugins, 'half-copied'), { 'art/cover.svg': '<svg/>' });
  await expect.poll(() => stateOf('half-copied')).toBe('ok');
  rmSync(join(plugins, 'typed'), { recursive: true });
  await expect.poll(() => stateOf('typed')).toBeUndefined();
  for (const id of ['a copy', 'linked', 'zipped']) await call.removeGame(id);
  expect(readdirSync(plugins).sort()).toEqual(['half-copied', 'plain']);
  expect((await call.status()).alerts.join()).not.toContain('could not be loaded');
});

test('three failures in a row set a game aside until the operator or a new install brings it back', async () => {
  const data = scratchFolder();
  const folder = writeGame('shaky', {}, {}, join(data, 'plugins'));
  let service = await running(data);
  const report = async (...failures) => {
    for (const failure of failures) await service.call.reportVisit('shaky', failure);
    return service.stateOf('shaky');
  };
  const told = async () => {
    const [{ games, alerts }, lines] = await Promise.all([service.call.status(), service.call.listGames()]);
    return [...[games, lines].map((rows) => rows.find(({ id }) => id === 'shaky').failure), ...alerts];
  };
  await report('Error: One\n    at game.js:1:1');
  const once = 'Failed when it was last played: Error: One';
  expect(await told()).toEqual([once, once, `shaky: ${once}`]);
  await report('Two', null);
  expect(await told()).toEqual([undefined, undefined]);
  expect(await report('One', 'Two')).toBe('ok');
  expect(await report('Error: Three\n    at game.js:1:1')).toBe(
    'Set aside after 3 failures in a row. The last: Error: Three',
  );

  await service.stop('SIGKILL');
  service = await running(data);
  expect((await service.call.status()).alerts).toContainEqual(expect.stringContaining('shaky: Set aside'));
  await service.call.restoreGame('shaky');
  expect((await service.call.status()).alerts.join()).not.toContain('shaky');
  expect(await report('One', 'Two')).toBe('ok');

  expect(await report('Three')).toMatch(/^Set aside/);
  writeFiles(folder, gameFiles('shaky', { version: '1.0.1' }));
  await expect.poll(() => service.stateOf('shaky')).toBe('ok');
});

test('a plugins folder that cannot be read is reported, and trouble with the cache does not last', async () => {
  const unreadable = writeFiles(scratchFolder(), { plugins: 'a file' });
  expect(await listed(unreadable)).toEqual({ plugins: expect.stringContaining('this folder cannot be read') });

  const data = writeFiles(scratchFolder(), { cache: 'a file' });
  writeGame('mine', {}, {}, join(data, 'plugins'));
  expect(await listed(data)).toEqual({ mine: expect.stringContaining('ENOTDIR') });
  rmSync(join(data, 'cache'));
  expect(await listed(data)).toEqual({ mine: 'ok' });
});

test('games are examined once, and again only if the cache is lost', async () => {
  const data = scratchFolder();
  writeGame('mine', {}, {}, join(data, 'plugins'));
  const cache = join(data, 'cache', 'games');
  await listed(data);
  const copies = readdirSync(cache);
  await listed(data);
  expect(readdirSync(cache)).toEqual(copies);

  for (const copy of copies) rmSync(join(cache, copy), { recursive: true });
  expect((await upright(['config', 'get', 'games.mine.enabled', '--data', data])).stdout).toBe('true\n');
});

test('a change inside an enclosing folder is noticed, and the copy that it replaces is deleted', async () => {
  const data = scratchFolder();
  const folder = writeGame('mine', {}, {}, join(data, 'plugins', 'download'));
  await listed(data);
  writeFiles(folder, gameFiles('renamed'));
  expect(await listed(data)).toEqual({ renamed: 'ok' });
  expect(readdirSync(join(data, 'cache', 'games'))).toHaveLength(1);
});

test('a failure of the version that an upgrade has replaced does not count against the new one', async () => {
  const { call, cli, stateOf } = await running();
  const failTwice = () => Promise.all(['One', 'Two'].map((stack) => call.reportVisit('shaky', stack)));
  await cli('add', '--no-trial', writeGame('shaky'));
  await call.assignStage('stage-old', 'shaky');
  await cli('add', '--no-trial', writeGame('shaky', { version: '2' }));
  await failTwice();
  await call.assignStage('stage-new', 'shaky');
  await failTwice();
  expect(await stateOf('shaky')).toBe('ok');
});

test('a restart while a game is being examined leaves the new service its copies', async () => {
  const { call, plugins, output } = await running();
  writeGame('mine', {}, {}, plugins);
  const listing = Promise.allSettled([call.listGames()]);
  await call.getSetting('sound');
  await call.endRun('restart');
  await listing;
  await expect.poll(() => output().match(/^Ready/gm)).toHaveLength(2);
  expect((await call.gameSetup('mine')).manifest.id).toBe('mine');
});
