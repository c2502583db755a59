import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

const IMAGE = 0xfffd0002;
const SIZE = 24;
/** The names that the arrow goes by. */
const ARROWS = ['default', 'left_ptr'];

/** An Xcursor file with one clear pixel. */
function blankCursor(): Buffer {
  const header = [16, 0x10000, 1];
  const contents = [IMAGE, SIZE, 28];
  const [width, height, hotX, hotY, delay, pixel] = [1, 1, 0, 0, 0, 0];
  const image = [36, IMAGE, SIZE, 1, width, height, hotX, hotY, delay, pixel];
  return Buffer.concat([Buffer.from('Xcur'), Buffer.from(Uint32Array.of(...header, ...contents, ...image).buffer)]);
}

/** What gives the display a screen on a machine with no desktop. */
export async function buildSession(): Promise<void> {
  await cp('cabinet/machine/boot/session', 'dist/session', { recursive: true });
  const theme = 'dist/session/cursors/default/cursors';
  await mkdir(theme, { recursive: true });
  for (const name of ARROWS) await writeFile(join(theme, name), blankCursor());
}
