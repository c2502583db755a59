import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withGame } from '#cabinet/authoring/build-game.ts';
import { Refusal } from '#core/refusal.ts';
import { withValueAt } from '#core/settings/field.ts';
import { gameFiles, writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder } from '#tests/support/service.ts';

const ON_THE_STAGE = { kind: 'phaser', entry: 'index.html' };

const built = (folder) => withGame(folder, (game) => game);
const problemsIn = (folder) =>
  built(folder).then(
    () => [],
    (error) =>
      error instanceof Refusal ? error.message.replaceAll(`${folder}/`, '').split('\n') : Promise.reject(error),
  );
const form = (properties) => ({ options: { type: 'object', properties } });
const SPEED = { type: 'integer', minimum: 1, maximum: 5, default: 3 };
const WORDS = { file: 'words.json', schema: { type: 'array', items: { type: 'string', maxLength: 5 } } };

test('every problem is listed at once, with its file, its place and what is allowed', async () => {
  const manifest = {
    title: undefined,
    titel: 'Mine',
    sdk: 2,
    players: { min: 3, max: 2 },
    art: { cover: 'assets/Cover.svg' },
    content: { words: WORDS },
    ...form({ speed: { ...SPEED, default: 9 } }),
  };
  const files = { 'assets/cover.svg': '<svg/>', 'words.json': ['fine', 'too long'], 'game.js': '\nlet = = 1;' };
  expect(await problemsIn(writeGame('mine', manifest, files))).toEqual([
    'manifest.json: title: This is missing. It must be text of 1 to 200 characters.',
    expect.stringMatching(/^manifest\.json: titel: This key is unknown\. Did you mean "title"\? Allowed: .*entry/),
    'manifest.json: sdk: SDK version 2 is not served by this cabinet. It must be 1, or upgrade Upright.',
    'manifest.json: players.max: 2 is less than min. It must be from 3 to 4.',
    `manifest.json: art.cover: "assets/Cover.svg" does not exist in the game's folder. Did you mean "assets/cover.svg"?`,
    'manifest.json: options.properties.speed.default: 9 is not allowed. It must be a whole number from 1 up to 5.',
    'words.json: [1]: "too long" is not allowed. It must be text of 0 to 5 characters.',
    'game.js:2:7: Unexpected "="',
  ]);
});

const nestedPages = (depth) => (depth === 0 ? SPEED : { properties: { page: nestedPages(depth - 1) } });
const twice = (item) => [item, item];

test.each([
  [{ entry: '../game.js' }, `entry: "../game.js" leaves the game's folder`],
  [{ entry: '..\\game.js' }, 'leaves'],
  [{ entry: 'manifest.json' }, 'It must be a .ts or .js file, or an .html page beside the manifest'],
  [{ art: { cover: '/etc/cover.png' } }, 'art.cover: "/etc/cover.png" leaves'],
  [{ help: [{ title: 'T', text: 'T', image: 'https://example.com/a.png' }] }, 'help[0].image: "https:'],
  [{ version: 1 }, 'Put it in double quotes'],
  [{ players: 2 }, 'players: 2 is not allowed. It must be an object with keys such as min, max.'],
  [form({ speed: { ...SPEED, min: 1 } }), 'speed.min: This key is unknown. Did you mean "minimum"?'],
  [{ id: 'constructor' }, 'id: "constructor" is reserved'],
  [{ commands: twice({ id: 'undo', title: 'Undo' }) }, 'commands[1].id: Duplicate id'],
  [{ scores: { tables: twice({ id: 'best', title: 'Best' }) } }, 'scores.tables[1].id: Duplicate id'],
  [{ keys: { p1: { a: 'z' } } }, 'keys.p1.a: "z" is not the code of a key. Did you mean "KeyZ"?'],
  [{ keys: { p2: { up: 'UP' } } }, 'Did you mean "ArrowUp"?'],
  [{ content: { help: WORDS } }, 'content.help: This id belongs to the how-to-play pages'],
  [{ content: { words: WORDS } }, 'content.words.file: "words.json" does not exist'],
  [{ options: SPEED }, 'options: This must be an object with properties'],
  [form({ speed: { type: 'integer', minimum: 1 } }), 'speed.maximum: This is missing'],
  [form({ speed: { ...SPEED, maximum: 0 } }), 'speed.maximum: The most, 0, is less than the least, 1'],
  [form({ speed: { default: 1 } }), 'speed.type: This is missing'],
  [form({ speed: { $ref: '#/$defs/speed' } }), 'speed.$ref: This key is unknown'],
  [form({ list: { type: 'array' } }), 'list.items: This is missing'],
  [form({ mode: { enum: ['a', 'b'], default: 'c' } }), 'mode.default: "c" is not allowed. It must be one of "a", "b"'],
  [form({ mode: { type: 'string', enum: ['a', 1] } }), 'mode.enum[1]: 1 is not allowed'],
  [
    form({ name: { type: 'string', minLength: 1 } }),
    'name.default: This is missing, and the plainest value does not fit. This cannot be left empty',
  ],
  [form({ name: { type: 'string', pattern: '(' } }), 'A pattern in its form cannot be used'],
  [
    form({ speed: SPEED, more: { ...SPEED, 'x-when': { sped: [1] } } }),
    'There is no row "sped". Did you mean "speed"?',
  ],
  [form({ speed: SPEED, more: { ...SPEED, 'x-when': { speed: [7] } } }), 'x-when.speed[0]: 7 is not allowed'],
  [
    form({ set: { properties: { speed: SPEED }, 'x-presets': [{ title: 'Fast', values: { speed: 6 } }] } }),
    'x-presets[0].values.speed: 6',
  ],
  [form({ speed: { ...SPEED, 'x-icon': 'speed.svg' } }), 'x-icon: "speed.svg" does not exist'],
  [form({ deep: nestedPages(7) }), 'A form can nest 6 levels'],
  [form({ deep: nestedPages(500) }), 'this nests deeper than 32 levels'],
])('refusal %#: %j', async (manifest, message) => {
  expect((await problemsIn(writeGame('game', manifest))).join('\n')).toContain(message);
});

test('ordinary JSON Schema becomes a form that a stick can drive', async () => {
  const options = {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    required: ['ballSpeed'],
    default: { skill: 'hard' },
    properties: {
      ballSpeed: { type: 'number', minimum: 0, maximum: 1, default: 0.25 },
      skill: { type: 'string', enum: ['easy', 'hard'] },
      team_name: { type: 'string', examples: ['Reds'] },
    },
  };
  expect((await built(writeGame('game', { options }))).manifest.options?.properties).toMatchObject({
    ballSpeed: { title: 'Ball speed', multipleOf: 0.05 },
    skill: { title: 'Skill', default: 'hard' },
    team_name: { title: 'Team name', maxLength: 40 },
  });
});

test('a manifest saved on Windows is read, and a syntax error has its line and column', async () => {
  const text = JSON.stringify(gameFiles('game', { entry: '.\\game.js' })['manifest.json'], null, 2);
  const saved = (manifest) => writeGame('game', {}, { 'manifest.json': `\uFEFF${manifest.replaceAll('\n', '\r\n')}` });
  expect((await built(saved(text))).manifest.entry).toBe('game.js');
  expect(await problemsIn(saved(text.replace('"sdk": 1,', '"sdk": 1')))).toEqual([
    'manifest.json: line 6, column 3: comma expected. This is not valid JSON.',
  ]);
});

test.each([
  ['{\n  "id": "a",\n}', 'line 3, column 1: remove the comma before this }'],
  ['{\n  // Mine\n}', 'line 2, column 3: remove this comment'],
  ['{ id: "a" }', 'line 1, column 3: put this key in double quotes'],
  ['{ "id": “a” }', 'line 1, column 9: use a straight double quote (") in place of “'],
  ['{ "id": "a", "art": { "id": 1 }, "id": "b" }', 'line 1, column 34: the key "id" is here twice'],
  ['\n', 'the file is empty'],
  ['['.repeat(100_000), 'line 1, column 33: this nests deeper than 32 levels'],
])('a slip in JSON is named %#', async (text, message) => {
  expect(await problemsIn(writeGame('game', {}, { 'manifest.json': text }))).toEqual([
    expect.stringContaining(message),
  ]);
});

test('a manifest under another name is pointed out', async () => {
  const folder = writeFiles(scratchFolder(), { 'Manifest.json.txt': {}, 'src/game.js': '' });
  expect(await problemsIn(folder)).toEqual(['manifest.json: There is no such file. Rename "Manifest.json.txt".']);
});

test.each([
  [`import { addLable } from 'upright/sdk'; addLable();`, /^game\.js:1:10: .*"upright\/sdk".*Did you mean.*"addLabel"/],
  [`import { bake } from 'upright/sdk/rules'; bake();`, /^game\.js:1:10: No matching export in "upright\/sdk\/rules"/],
  [`import 'upright';`, /^game\.js:1:8: There is no module "upright"\. A game can import "upright\/sdk"/],
  [`import 'left-out';`, /^game\.js:1:8: The package "left-out" is not in the game's node_modules/],
  [`import './gone.js';`, /^game\.js:1:8: "\.\/gone\.js" does not exist in the game's folder/],
  [`import './Boot.js';`, /^game\.js:1:8: "Boot\.js" cannot be read\. Check the letter case/],
])('a wrong import is named: %s', async (source, message) => {
  const folder = writeGame('game', {}, { 'game.js': source, 'boot.js': '' });
  expect(await problemsIn(folder)).toEqual([expect.stringMatching(message)]);
});

test('links, and imports from outside the folder, are refused', async () => {
  const parent = writeFiles(scratchFolder(), { 'private.json': {} });
  const folder = writeGame('game', {}, { 'game.js': `export { default } from '../private.json';` }, parent);
  symlinkSync(join(parent, 'private.json'), join(folder, 'data.json'));
  expect(await problemsIn(folder)).toEqual([
    'data.json: This is a link. A game can hold only files and folders.',
    `game.js: The import "../private.json" leaves the game's folder.`,
  ]);
});

test('JavaScript is bundled only when a browser could not load it', async () => {
  const importing = (path) => writeGame('game', {}, { 'game.js': `import '${path}';`, 'src/boot.js': 'window.x = 1;' });
  const filesOf = async (folder) => [...(await built(folder)).files.keys()].sort();
  expect(await filesOf(importing('./src/boot.js'))).toEqual(['game.js', 'manifest.json', 'src/boot.js']);
  expect(await filesOf(importing('./src/boot'))).toEqual(['game.js', 'game.js.map', 'manifest.json']);
  const fromVite = writeGame('game', {}, { 'game.js': 'window.x = import.meta.env.DEV;' });
  expect(await filesOf(fromVite)).toContain('game.js.map');
});

test('a Vite project runs from its page, with its public folder at the top', async () => {
  const files = {
    'index.html': '<!-- <script src="old.js"></script> --><script type="module" src="/src/main.ts"></script>',
    'src/main.ts': `import Phaser from 'phaser'; new Phaser.Game({});`,
    'public/assets/sky.png': '',
    'package.json': {},
  };
  const { manifest, files: shipped } = await built(writeGame('game', { entry: 'index.html' }, files));
  expect(manifest.entry).toBe('game.js');
  expect([...shipped.keys()].sort()).toEqual([
    'assets/sky.png',
    'game.js',
    'game.js.map',
    'index.html',
    'manifest.json',
  ]);
});

test("a page's scripts must be in the folder, but for Phaser", async () => {
  const sources = ['//cdn.example/npm/phaser@3/dist/phaser.js', 'game.js?v=2', 'gone/level.js', '//cdn.example/ads.js'];
  const page = sources.map((source) => `<script src="${source}"></script>`).join('');
  expect(await problemsIn(writeGame('game', ON_THE_STAGE, { 'index.html': page }))).toEqual([
    expect.stringContaining('In index.html, the script "gone/level.js" does not exist'),
    expect.stringContaining(`In index.html, the script "//cdn.example/ads.js" leaves the game's folder`),
  ]);
});

test("a page's scripts must be JavaScript, without syntax errors", async () => {
  const files = {
    'index.html': `<script src="my%20level.js"></script><script src='main.ts'></script>
<script type="x-shader/x-fragment">void main() {}</script>
<p>Stars</p> <script>start(;</script>`,
    'my level.js': '\nvar score = ;',
    'main.ts': '',
  };
  expect(await problemsIn(writeGame('game', ON_THE_STAGE, files))).toEqual([
    expect.stringContaining('In index.html, the script "main.ts" needs building'),
    'my level.js:2:13: Unexpected ";"',
    'index.html:3:28: Unexpected ";"',
  ]);
});

test('whatever is put anywhere in a manifest, the answer is a list of problems', async () => {
  const { 'manifest.json': manifest } = gameFiles('game', {
    players: { min: 1 },
    art: { cover: 'a.svg' },
    keys: { p1: { a: 'Space' } },
    help: [{ title: 'T', text: 'T', image: 'a.svg' }],
    scores: { tables: [{ id: 'a', title: 'A', columns: [{ id: 'a', title: 'A' }] }] },
    content: { words: WORDS },
    ...form({
      mode: { oneOf: [{ const: 1, title: 'One' }] },
      set: {
        properties: { speed: SPEED },
        'x-when': { mode: [1] },
        'x-presets': [{ title: 'P', values: { speed: 1 } }],
      },
    }),
  });
  const pathsIn = (value, path) => [
    path,
    ...Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, child]) => pathsIn(child, [...path, key])),
  ];
  const folder = writeGame('game', manifest, { 'a.svg': '<svg/>', 'words.json': [] });
  expect(await problemsIn(folder)).toEqual([]);
  const wrong = fc.constantFrom(null, 0, '', 'text', true, [], [null], {}, { a: null });
  const property = fc.asyncProperty(fc.constantFrom(...pathsIn(manifest, [])), wrong, async (path, value) => {
    writeFiles(folder, { 'manifest.json': JSON.stringify(withValueAt(manifest, path, value)) });
    const outcome = await withGame(folder, (game) => game, { quick: true }).catch((error) => error);
    expect(outcome instanceof Refusal || 'files' in outcome, outcome.stack).toBe(true);
  });
  await fc.assert(property, { numRuns: 300 });
});
