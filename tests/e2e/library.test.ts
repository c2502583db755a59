import { expect, onTestFinished, test } from 'vitest';
import { writeGame } from '#tests/fixtures/games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { withManyGames } from '#tests/support/many-games.ts';

test('a large library is walked without the service, sorted, and managed from the operator menu', async () => {
  const cabinet = await startCabinet(withManyGames(2600));
  onTestFinished(() => cabinet.close());
  const { page } = cabinet;
  const header = () => page.locator('.select > header > span').last().textContent();
  const shown = () => page.locator('.select').getAttribute('data-game');
  const { length: count } = await cabinet.service.call.listGames();
  const of = `of ${count.toLocaleString('en')}`;
  await cabinet.press('a');
  await cabinet.waitForScreen('select');

  cabinet.service.child.kill('SIGSTOP');
  try {
    await cabinet.press('left');
    await expect.poll(shown).toBe('game-987');
    await cabinet.press('right', 'down');
    await expect.poll(shown).toBe('game-1');
    await expect.poll(header).toBe(`All games · B · 101 ${of}`);
  } finally {
    cabinet.service.child.kill('SIGCONT');
  }

  await cabinet.press('c');
  await expect.poll(header).toBe(`Most played · A · 1 ${of}`);
  await cabinet.press('up');
  await expect.poll(shown).toBe('game-1013');
  await cabinet.press('test');
  await cabinet.waitForScreen('operator');
  await cabinet.choose('games');
  await page.locator('[data-row="game-0"]').waitFor();
  await cabinet.press('up', 'up');
  await cabinet.focusRow('game-987');
  await cabinet.service.call.setSetting('games.game-987.enabled', false);
  await expect.poll(() => page.locator('.row.focus .value').textContent()).toBe('Off');
  await cabinet.press('b');
  await page.locator('[data-row="game-987"]').waitFor({ state: 'detached' });
  await cabinet.press('b');
  await cabinet.waitForScreen('select');
  expect(await shown()).toBe('game-1013');
  expect(cabinet.errors).toEqual([]);
});

test('an id can be a number or hold an underscore, and a long title stays on the screen', async () => {
  const longId = `the_${'very_'.repeat(18)}long`;
  const title =
    'Street Brawler II Turbo: The Hyper Fighting Championship Edition (World, revision 921209, bootleg) '.repeat(2);
  const cover = { 'cover.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>' };
  const scores = { tables: [{ id: 'best', title: 'Best' }] };
  const games = [writeGame('1942', { art: { cover: 'cover.svg' } }, cover), writeGame(longId, { title, scores })];
  const cabinet = await startCabinet({ games, size: [640, 480], settings: { 'games.1942.price': 2 } });
  onTestFinished(() => cabinet.close());
  await cabinet.cli('config', 'set', `games.${longId}.order`, '1');
  expect(JSON.parse((await cabinet.cli('list', '--json')).stdout).slice(0, 2)).toMatchObject([
    { id: longId, title, ok: true, enabled: true, kind: 'phaser' },
    { id: '1942', title: '1942', ok: true, enabled: true, kind: 'phaser' },
  ]);
  expect((await cabinet.cli('config', 'get', 'games.1942.price')).stdout).toBe('2\n');
  expect((await fetch(new URL('/art/1942/cover.svg', cabinet.service.url))).status).toBe(200);

  await cabinet.press('a');
  await cabinet.page.locator('.hero.current h1', { hasText: 'Street' }).waitFor();
  const [about, room] = await Promise.all(
    ['.hero.current .about', '.heroes'].map((part) => cabinet.page.locator(part).boundingBox()),
  );
  expect(about.height).toBeLessThanOrEqual(room.height);
  for (const id of [longId, '1942']) {
    await cabinet.play(id);
    expect((await cabinet.status()).game).toBe(id);
    await cabinet.quit();
  }
  expect(cabinet.errors).toEqual([]);
});
