import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { writeFiles } from '#tests/fixtures/games.ts';
import { scratchFolder } from '#tests/support/service.ts';

/** A web game of these files. */
export const webGame = (id, files, manifest = {}) =>
  writeFiles(join(scratchFolder(), id), {
    'manifest.json': {
      id,
      title: id,
      version: '1',
      sdk: 1,
      kind: 'web',
      entry: 'index.html',
      startButton: 'game',
      ...manifest,
    },
    ...files,
  });

/** The game's own page, within the newest stage. */
export const pageOf = (cabinet) =>
  cabinet.page
    .frames()
    .findLast((frame) => frame.url().includes('/_upright/web.html'))
    .childFrames()[0];

/** The causes in the log's lines that hold these words. */
export function logged(cabinet, words) {
  const file = join(cabinet.service.data, 'logs', 'upright.log');
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter((line) => line.includes(words)).map((line) => JSON.parse(line).cause);
}

/** Undoes Playwright's own list, with which frames get no storage. A cabinet's browser gives them some. */
export const WITH_FRAME_STORAGE = ['--disable-features=Translate'];

/** The colour on the screen at each of these places. */
export async function colorsAt(cabinet, ...places) {
  const { data, info } = await sharp(await cabinet.page.screenshot())
    .raw()
    .toBuffer({ resolveWithObject: true });
  const at = ([x, y]) => (Math.round(y) * info.width + Math.round(x)) * info.channels;
  return places.map((place) => data.toString('hex', at(place), at(place) + 3));
}
