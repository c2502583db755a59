import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildGame } from '#cabinet/authoring/build-game.ts';
import { writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder } from '#tests/support/service.ts';

const PAGE = '<script>play()</script>';
const folderOf = (files, name = 'game') => writeFiles(join(scratchFolder(), name), files);
const script = (address) => `<script src="${address}"></script>`;
const module = (address) => `<script type="module" src="${address}"></script>`;

async function build(source) {
  const folder = scratchFolder();
  const { manifest, files, found } = await buildGame(source, folder);
  const read = (path) => readFileSync(join(folder, path), 'utf8');
  return { folder, manifest, found, read, paths: [...files.keys()].sort(), page: read(manifest.entry) };
}
const bare = (files, name = undefined) => build(folderOf(files, name));
const refusalOf = (files) =>
  bare(files).then(
    () => 'accepted',
    ({ message }) => message,
  );

describe('a game without a manifest', () => {
  test.each([
    ['under any name', { 'Play Me.HTM': PAGE }, 'Play Me.HTM'],
    ['beside other pages', { 'about.html': PAGE.repeat(9), 'index.html': PAGE }, 'index.html'],
    ['deep down', { 'notes/a.txt': '', 'export/web/index.html': PAGE }, 'export/web/index.html'],
    ['behind a page of links', { 'index.html': '<a href=final.html>Go</a>', 'final.html': PAGE }, 'final.html'],
    ['and not its tests', { 'tests/index.html': PAGE, 'cart.html': PAGE }, 'cart.html'],
    ['and not its manual', { 'docs/index.html': `${PAGE}Made by TypeDoc`, 'src/go.html': PAGE }, 'src/go.html'],
    [
      'built, before its source',
      { 'index.html': module('/src/main.ts'), 'src/main.ts': '', 'dist/index.html': PAGE },
      'dist/index.html',
    ],
    ['built, before its template', { 'index.html': script('bundle.js'), 'build/index.html': PAGE }, 'build/index.html'],
  ])('has its page found %s', async (_, files, page) => {
    expect((await bare(files)).found.page).toBe(page);
  });

  test('ships as it is, and a build ships without its source', async () => {
    const files = {
      'index.html': `\uFEFF<p>\r\n${module('a.js')}`,
      'a.js': `import './b.js';`,
      'b.js': '',
      'levels.zip': '',
    };
    const { paths, folder } = await bare(files);
    expect(paths).toEqual(['a.js', 'b.js', 'index.html', 'levels.zip', 'manifest.json']);
    expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe(files['index.html']);
    expect((await bare({ 'dist/index.html': PAGE, 'src/secret.js': '' })).paths).toEqual([
      'index.html',
      'manifest.json',
    ]);
  });

  test.each([
    ['Space Rocks (2)', 'space-rocks-2'],
    ['2048', '2048'],
    ['deep_dive.v3', 'deep_dive-v3'],
    ['Café', 'cafe'],
    ['ttt', 'game-ttt'],
  ])('in the folder %s has the id %s', async (name, id) => {
    expect((await bare({ 'inner/index.html': PAGE }, name)).manifest).toMatchObject({
      id,
      kind: 'web',
      startButton: 'game',
    });
  });

  test('named in another alphabet does not replace the last one', async () => {
    const idOf = async (name) => (await bare({ 'index.html': PAGE }, name)).manifest.id;
    expect(await idOf('Змейка 2')).not.toBe(await idOf('Тетрис 2'));
  });

  test.each([
    ['\n Rocks &amp; Ruin ', 'Rocks & Ruin'],
    ['Unity WebGL Player | Moon Golf', 'Moon Golf'],
    ['Document', 'Star Hop'],
    ['Vite + TS', 'Star Hop'],
    ['PICO-8 Cartridge', 'Star Hop'],
    ['x'.repeat(500), `${'x'.repeat(199)}…`],
  ])('takes its title from its page, or else its folder %#', async (written, title) => {
    expect((await bare({ 'index.html': `<title>${written}</title>${PAGE}` }, 'star-hop')).manifest.title).toBe(title);
  });

  test('keeps a manifest.json of its own', async () => {
    const { manifest, read } = await bare({ 'index.html': PAGE, 'manifest.json': { bundles: [] } });
    expect(JSON.parse(read(manifest.entry.replace('index.html', 'manifest.json')))).toEqual({ bundles: [] });
  });

  test("is described by RCade's manifest, even from the folder above its build", async () => {
    const rcade = {
      name: 'spin',
      display_name: 'Spin Out',
      description: 'Turn it.',
      version: '0.3.1',
      authors: [{ display_name: 'A' }, { display_name: 'B' }],
    };
    expect((await bare({ 'rcade.manifest.json': rcade, 'dist/index.html': PAGE })).manifest).toMatchObject({
      ...{ title: 'Spin Out', pitch: 'Turn it.', version: '0.3.1', author: 'A, B' },
      ...{ screen: { width: 336, height: 262 }, players: { min: 1, max: 2 } },
    });
  });

  test.each([
    [`if (e.code === 'ArrowLeft' || e.key === ' ') go();`, undefined],
    [`if (keys['KeyA']) left(); if (e.key == "d") right();`, { left: 'ArrowLeft+KeyA', up: 'ArrowUp+KeyW' }],
    [`if (e.keyCode == 88) fire();`, { a: 'KeyX+Space' }],
    [`keyboard.on('keydown-SPACE', jump); keyboard.addKey('E');`, { a: 'Space', b: 'KeyE' }],
    [`var pico8_buttons = [];`, { a: 'KeyZ', b: 'KeyX' }],
  ])('gets the keys that it asks for: %s', async (code, keys) => {
    const { manifest } = await bare({ 'index.html': `<script>${code}</script>`, 'pixi.js': `if (e.code === 'KeyJ');` });
    expect(manifest.keys?.p1).toEqual(keys && expect.objectContaining(keys));
  });

  test('is sold by the game, with a table, only if it calls the cabinet', async () => {
    const calling = async (code) => (await bare({ 'index.html': `<script>${code}</script>` })).manifest;
    expect(await calling('window.cabinet?.gameOver(score)')).toMatchObject({
      finishes: true,
      scores: { tables: [{ id: 'best' }] },
    });
    expect((await calling('/* for a cabinet */ this.gameOver(); tween.finish();')).finishes).toBe(false);
  });
});

describe('an engine that does not come with the game', () => {
  const enginesIn = ({ paths }) => paths.flatMap((path) => /^upright-libraries\/(.*)/.exec(path)?.[1] ?? []);
  const needing = (range) => ({
    'package.json': { dependencies: { phaser: range } },
    'index.html': module('main.js'),
    'main.js': `import Phaser from 'phaser'; new Phaser.Game({});`,
  });

  test.each([
    ['phaser-3.js', { 'index.html': script('//cdn.example/npm/phaser@3.55.2/dist/phaser.js') + PAGE }],
    ['phaser-2.js', { 'index.html': script('https://cdn.example/libs/phaser/2.6.2/phaser.min.js') + PAGE }],
    ['phaser-2.js', { 'index.html': `${script('lib/phaser.js')}<script>new Phaser.Game(800, 600)</script>` }],
    ['phaser-3.js', needing('^3.60.0')],
    ['phaser-4.js', needing('4.0.0')],
    ['phaser/dist/phaser.min.js', { ...needing('3.15.1'), 'node_modules/phaser/dist/phaser.min.js': '' }],
    ['p5.js', { 'index.html': script('https://cdn.example/p5.js/1.4.0/p5.min.js') + PAGE }],
    [
      'glow/glow.js',
      {
        'index.html': script('https://unpkg.com/glow@1.2.0/glow.js') + PAGE,
        'node_modules/glow/package.json': {},
        'node_modules/glow/glow.js': '',
      },
    ],
  ])('is supplied as %s', async (engine, files) => {
    const game = await bare(files);
    expect(enginesIn(game)).toEqual([engine]);
    expect(game.page).toContain(script(`/upright-libraries/${engine}`));
    expect(game.page).not.toContain('//');
  });

  test('is taken from a file of the same name', async () => {
    const { page } = await bare({
      'index.html': script('https://cdn.example/r128/three.min.js') + PAGE,
      'three.min.js': '',
    });
    expect(page).toBe(script('/three.min.js') + PAGE);
  });

  test('is named with the command that fetches it, and then bundled', async () => {
    const map = JSON.stringify({ imports: { glow: 'https://unpkg.com/glow@1.2.0/build/glow.js' } });
    const files = {
      'index.html': `<script type="importmap">${map}</script><script type="module">import 'glow';</script>`,
    };
    expect(await refusalOf(files)).toMatch(/index\.html:1:\d+: The game loads https:.*Run "npm install glow@1\.2\.0"/);
    const installed = { 'node_modules/glow/package.json': {}, 'node_modules/glow/build/glow.js': 'shine();' };
    expect((await bare({ ...files, ...installed })).read('upright-bundle.js')).toContain('shine()');
  });

  test("is the cabinet's own for scenes that use the cabinet, whatever the project says", async () => {
    const project = { 'package.json': { dependencies: { phaser: '^3.80.0' } } };
    const kindWith = async (code) =>
      (
        await build(
          writeGame(
            'game',
            {},
            { ...project, 'game.js': `export default class extends Phaser.Scene { create() { ${code} } }` },
          ),
        )
      ).manifest.kind;
    expect(await kindWith('this.cabinet.finish();')).toBe('phaser');
    expect(await kindWith('this.add.text();')).toBe('web');
  });
});

describe('a source tree', () => {
  const project = { scripts: { build: 'touch ran' }, devDependencies: { vite: '^6' } };

  test("is bundled with Vite's kinds of import, and the result needs nothing more", async () => {
    const source = folderOf({
      'package.json': project,
      'index.html': module('/src/main.ts'),
      'src/main.ts': `import './style.css'; import hero from './hero.png'; import map from './map.txt?raw'; import logo from '/logo.svg';
        start(hero as string, map, logo, new URL('./hum.ogg', import.meta.url));`,
      'src/style.css': 'body { background: url(./hero.png) }',
      'src/hero.png': '',
      'src/map.txt': '#..#',
      'public/logo.svg': '',
    });
    const game = await build(source);
    for (const part of ['"/src/hero.png"', '#..#', '"/logo.svg"', '"/src/main.ts"'])
      expect(game.read('upright-bundle.js')).toContain(part);
    expect(game.read('upright-bundle.css')).toContain('/src/hero.png');
    expect(game.paths).toEqual(expect.arrayContaining(['logo.svg', 'src/hero.png']));
    expect(game.paths).not.toContain('src/main.ts');
    expect(existsSync(join(source, 'ran'))).toBe(false);
    const again = await build(game.folder);
    expect([again.paths, again.page, again.manifest]).toEqual([game.paths, game.page, game.manifest]);
  });

  test.each([
    [
      { 'package.json': project, 'index.html': module('main.js'), 'main.js': `import 'glow';` },
      /"npm install && npm run build".*\n.*main\.js:1:8: The package "glow"/,
    ],
    [
      { 'package.json': project, 'yarn.lock': '', 'src/index.html': '<div id="game"></div>' },
      /"yarn install && yarn run build"/,
    ],
    [{ 'package.json': project, 'index.html': script('dist/bundle.js') }, /"npm install && npm run build"/],
    [{ 'package.json': project, 'src/main.js': '' }, /"npm install && npm run build"/],
    [{ 'project.godot': '' }, /This is a Godot project\. Export it for the Web/],
    [{ 'jump.p8': '' }, /PICO-8 cartridge.*"export game\.html"/],
    [{ 'notes.txt': '' }, /There is no game here/],
  ])('that cannot run as it is says what to do %#', async (files, advice) => {
    expect(await refusalOf(files)).toMatch(advice);
  });

  test('cannot take in a file from outside its folder', async () => {
    const parent = writeFiles(scratchFolder(), {
      'private.json': { pin: 1 },
      'game/index.html': module('main.ts'),
      'game/main.ts': `import pin from '../private.json'; show(pin);`,
    });
    await expect(build(join(parent, 'game'))).rejects.toThrow(`The import "../private.json" leaves the game's folder.`);
  });
});
