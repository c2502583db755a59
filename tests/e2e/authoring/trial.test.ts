import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder, upright } from '#tests/support/service.ts';

const RED_WITH_A_DOT = `<canvas id="view" width="400" height="300"></canvas><script>
  document.title = 'Red Planet';
  const pen = view.getContext('2d');
  pen.fillStyle = 'red';
  pen.fillRect(0, 0, 400, 300);
  pen.clearRect(9, 9, 9, 9);
  new Audio('theme.ogg').load();
</script>`;
const pageGame = (page) => writeFiles(join(scratchFolder(), 'game'), { 'index.html': page });
const installedIn = async (data) =>
  JSON.parse((await upright(['list', '--json', '--data', data])).stdout).filter(({ bundled }) => !bundled);

test('a zip with only a page is installed, with the title and the cover that it showed', async () => {
  const [data, zip] = [scratchFolder(), join(scratchFolder(), 'Mars v2.zip')];
  writeFileSync(zip, zipSync({ 'export/web/game.html': Buffer.from(RED_WITH_A_DOT) }));
  expect(await upright(['add', zip, '--data', data])).toEqual({
    code: 0,
    stdout: 'Installed mars-v2 1.0.0.\n',
    stderr: 'Note: The file theme.ogg is missing.\n',
  });
  expect(await installedIn(data)).toMatchObject([{ id: 'mars-v2', title: 'Red Planet', kind: 'web', ok: true }]);
  const folder = join(data, 'plugins', 'mars-v2');
  const { art } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  const { dominant } = await sharp(join(folder, art.cover)).stats();
  expect(dominant.r - dominant.g - dominant.b).toBeGreaterThan(200);
});

test('a page that shows its heading and then crashes is not installed, and the causes are given', async () => {
  const data = scratchFolder();
  const page = '<h1>Glow</h1><script src="https://cdn.example/glow.js"></script>\n<script>new Glow();</script>';
  const { code, stdout, stderr } = await upright(['add', pageGame(page), '--data', data]);
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toMatch(/started from index\.html, and it stops at its first picture/);
  expect(stderr).toMatch(/loads https:\/\/cdn\.example\/glow\.js.*Save that file/);
  expect(stderr).toMatch(/ReferenceError: Glow is not defined\n\s+at index\.html:2:/);
  expect(readdirSync(data)).not.toContain('plugins');
});

test('a dropped-in page whose picture stays blank is refused', async () => {
  const data = scratchFolder();
  writeFiles(join(data, 'plugins', 'void'), {
    'index.html': '<canvas width="300" height="300" style="background: navy"></canvas><script>0</script>',
  });
  expect(await installedIn(data)).toMatchObject([
    { id: 'void', ok: false, error: expect.stringContaining('its picture stays blank') },
  ]);
});

test('a scene that throws does not validate, and its place in the source is given', async () => {
  const scene = 'export default class extends Phaser.Scene {\n  create(): void { this.add.txet(); }\n}';
  const { code, stderr } = await upright(['validate', writeGame('game', { entry: 'scene.ts' }, { 'scene.ts': scene })]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/fails as it starts\.\nTypeError: this\.add\.txet is not a function\n.*scene\.ts:2:/);
});

test('without a browser, or when asked not to, a game is taken untried', async () => {
  const game = pageGame('<script>crash()</script>');
  const { code, stderr } = await upright(['validate', game], { env: { UPRIGHT_CHROMIUM: 'no-such-browser' } });
  expect(code).toBe(0);
  expect(stderr).toMatch(/^Note: The game was not tried, so it may not run\. Chromium was not found\./);
  expect(await upright(['validate', game, '--no-trial'])).toEqual({
    code: 0,
    stdout: 'game 1.0.0 is valid.\n',
    stderr: '',
  });
});
