import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { withGame } from '#cabinet/authoring/build-game.ts';
import { listFiles } from '#cabinet/library/game-files.ts';
import { gameFiles } from '#tests/fixtures/games.ts';
import { scratchFolder, upright } from '#tests/support/service.ts';

const UNIX = 3;
const LINK_MODE = 0o120777;
const { 'manifest.json': manifest, 'game.js': script } = gameFiles('zipped');
const gameIn = (folder) => ({
  [`${folder}manifest.json`]: strToU8(JSON.stringify(manifest)),
  [`${folder}game.js`]: strToU8(script),
});

function saved(bytes) {
  const file = join(scratchFolder(), 'game.zip');
  writeFileSync(file, bytes);
  return file;
}

/** A zip whose directory gives this size for its last file. */
function claiming(size, bytes) {
  const zip = Buffer.from(zipSync({ ...gameIn(''), 'big.bin': bytes }));
  zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02', undefined, 'latin1') + 24);
  return zip;
}

test.each([
  [
    'one enclosing folder and macOS litter',
    { ...gameIn('My Game/'), '__MACOSX/My Game/._game.js': strToU8('x'), '.DS_Store': strToU8('x') },
  ],
  ['a note beside the enclosing folder', { ...gameIn('My Game/'), 'README.txt': strToU8('x') }],
  ['backslashes', gameIn('game\\')],
  ['a leading ./', gameIn('./')],
])('a zip with %s is read', async (_name, entries) => {
  const { files } = await withGame(saved(zipSync(entries)), (game) => game);
  expect([...files.keys()].sort()).toEqual(['game.js', 'manifest.json']);
});

const withCafe = Buffer.from(zipSync({ ...gameIn(''), 'cafe.png': strToU8('') }));
const damaged = Buffer.from(zipSync(gameIn(''), { level: 0 }));
damaged.write('X', damaged.indexOf('extends'));

test.each([
  [`"../escape.js" leaves the game's folder`, zipSync({ ...gameIn(''), '../escape.js': strToU8('') })],
  [`"/escape.js" leaves the game's folder`, zipSync({ ...gameIn(''), '/escape.js': strToU8('') })],
  ['"data" is a link', zipSync({ ...gameIn(''), data: [strToU8('..'), { os: UNIX, attrs: LINK_MODE << 16 }] })],
  ['256 MB at most', claiming(2 ** 30, new Uint8Array(10))],
  ['too many bytes', claiming(10, new Uint8Array(2 ** 20))],
  ['game.js is damaged', damaged],
  ['is not named in UTF-8', Buffer.from(withCafe.toString('latin1').replaceAll('cafe', 'caf\x82'), 'latin1')],
  ['cannot be unpacked as a zip', strToU8('not a zip')],
  ['game.zip/manifest.json: There is no such file', zipSync({ ...gameIn('one/'), ...gameIn('two/') })],
])('a zip is refused: %s', async (message, bytes) => {
  await expect(withGame(saved(bytes), () => {})).rejects.toThrow(message);
});

test('a new game packs into a zip that is valid, and neither tells anything of this machine', async () => {
  const cwd = scratchFolder();
  await upright(['new', 'lamps'], { cwd });
  expect((await upright(['new', 'lamps'], { cwd })).stderr).toBe('lamps is not empty. Choose a new folder.\n');
  expect((await upright(['pack', 'lamps'], { cwd })).stdout).toBe('lamps-1.0.0.zip\n');
  expect((await upright(['validate', 'lamps-1.0.0.zip'], { cwd })).stdout).toBe('lamps 1.0.0 is valid.\n');

  const packed = unzipSync(readFileSync(join(cwd, 'lamps-1.0.0.zip')));
  expect(Object.keys(packed).sort()).toEqual(['assets/cover.svg', 'game.js', 'game.js.map', 'manifest.json']);
  const shared = [...listFiles(join(cwd, 'lamps')).keys()].map((path) => readFileSync(join(cwd, 'lamps', path)));
  const text = Buffer.concat([...Object.values(packed), ...shared]).toString();
  expect(readFileSync(join(cwd, 'lamps', '.upright', '.gitignore'), 'utf8')).toBe('*\n');
  for (const path of [cwd, process.cwd()]) expect(text).not.toContain(path);
});
