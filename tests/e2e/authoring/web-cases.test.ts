import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder } from '#tests/support/service.ts';

// Each game is in the shape of one that people share, and puts what it has seen in the global `seen`.
const games = [];
const game = (id, entry, files, manifest = {}) =>
  games.push(
    writeFiles(join(scratchFolder(), id), {
      'manifest.json': { id, title: id, version: '1', sdk: 1, entry, ...manifest },
      ...files,
    }),
  );
const page = (id, html, files = {}) => game(id, 'index.html', { 'index.html': html, ...files });
const scene = (id, body, manifest = {}, files = {}) =>
  games.push(writeGame(id, manifest, { 'game.js': `export default class extends Phaser.Scene { ${body} }`, ...files }));
const phaserGame = (create, config = '') =>
  `new Phaser.Game({ width: 200, height: 150, ${config} scene: { create() { ${create} } } });`;
const CANVAS = 'type: Phaser.CANVAS,';
const MAJOR = 'window.seen = Phaser.VERSION[0];';
const carried = (name) => gunzipSync(readFileSync(`dist/libraries/${name}.js.gz`)).toString();

page(
  'canvas',
  `<canvas width="160" height="120" style="background: teal"></canvas><script>onkeydown = (e) => { window.seen = e.key; };</script>`,
);
page('prototype', `<script>${phaserGame(MAJOR, CANVAS)}</script><script>Object.prototype.extra = () => {};</script>`);
page('bundle', '<script type="module" src="/assets/index-5f3a.js"></script>', {
  'assets/index-5f3a.js': `const Phaser = ((module, exports) => { ${carried('phaser-3')}\n; return module.exports; })({}, {}); ${phaserGame(MAJOR, CANVAS)}`,
});
page(
  'two',
  `<script src="//cdn.example/phaser/2.6.2/phaser.js"></script><script>new Phaser.Game(200, 150, Phaser.CANVAS, '', { create() { ${MAJOR} } });</script>`,
);
scene('three', `create() { this.add.group([this.add.zone(0, 0, 1, 1)]).children.each(() => { ${MAJOR} }); }`);
game('commonjs', 'main.js', {
  'main.js': `import Base from './base.cjs'; export default class extends Base { create() { ${MAJOR} } }`,
  'base.cjs': `module.exports = class extends require('phaser').Scene {};`,
});
game('late', 'main.js', {
  'main.js': `export class Title extends Phaser.Scene { create() { window.seen = this.scale.width; } }
    setTimeout(() => new Phaser.Game({ width: 222, height: 150, scene: Title }), 100);`,
});
game('subfolder', 'site/play.html', {
  'site/play.html': `<script src="go.js"></script>`,
  'site/go.js': phaserGame(MAJOR, CANVAS),
});
page('two-scripts', '<script>var word = "up";</script><script type="module" src="go.ts"></script>', {
  'go.ts': phaserGame('window.seen = word as string;', CANVAS),
});
game('under-src', 'src/go.ts', {
  'src/go.ts': `export default { preload() { this.load.text('tale', 'assets/tale.txt'); }, create() { window.seen = this.cache.text.get('tale'); } };`,
  'src/assets/tale.txt': 'once',
});
page(
  'font',
  `<style>@font-face { font-family: Mine; src: url(mine.woff2) }</style><script>document.fonts.load('9px Mine').then(([face]) => { window.seen = face.status; ${phaserGame('', CANVAS)} });</script>`,
  {
    'mine.woff2': readFileSync('node_modules/@fontsource/bungee/files/bungee-latin-400-normal.woff2'),
  },
);
game('remote', 'go.ts', {
  'go.ts': `await import('https://scores.example/api.js').catch(() => { window.seen = 'offline'; }); export default class extends Phaser.Scene {}`,
});
scene('start', `create() { this.input.keyboard.on('keydown-ENTER', () => { window.seen = 'enter'; }); }`, {
  keys: { p1: { start: 'Enter' } },
});

let cabinet;
const gameFrame = () => cabinet.page.frames().findLast((frame) => frame.url().includes('.localhost'));
const seen = () => gameFrame().evaluate('window.seen');

async function play(id) {
  await cabinet.show();
  await cabinet.play(id);
}

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games });
  expect((await cabinet.service.call.listGames()).filter(({ ok }) => !ok)).toEqual([]);
});
afterAll(() => cabinet?.close());

test.each([
  ['a page that adds to Object.prototype', 'prototype', '4'],
  ['a production build, on the Phaser inside it', 'bundle', '3'],
  ['a page for Phaser 2', 'two', '2'],
  ['a scene for Phaser 3', 'three', '3'],
  ['a scene whose plugin requires Phaser', 'commonjs', '4'],
  ['a module that exports a scene and makes its game later', 'late', 222],
  ['a page in a subfolder', 'subfolder', '4'],
  ['a page with a plain script and one in TypeScript', 'two-scripts', 'up'],
  ['a project with its assets beside its source', 'under-src', 'once'],
  ['a page with a font of its own', 'font', 'loaded'],
  ['a game that can do without an import from the internet', 'remote', 'offline'],
])('%s runs', async (_, id, expected) => {
  await play(id);
  await expect.poll(seen).toEqual(expected);
});

test.each([
  ['a plain canvas', 'canvas', 'left', 'ArrowLeft'],
  ['a game that waits for Start', 'start', 'start', 'enter'],
])('the panel plays %s', async (_, id, control, expected) => {
  await play(id);
  await expect.poll(() => cabinet.press(control).then(seen)).toEqual(expected);
});
