import { createHash } from 'node:crypto';
import { lstatSync, type Stats } from 'node:fs';
import { messageOf } from '#core/refusal.ts';
import { listFiles, MANIFEST } from './game-files.ts';

const markOf = ({ size, mtimeMs, mode }: Stats) => `${size} ${mtimeMs} ${mode}`;

function stamp(read: () => string): string {
  try {
    return read();
  } catch (error) {
    return messageOf(error);
  }
}

/**
 * Changes when a zip or a game's manifest does, and is cheap enough for every game at every start. A game inside an
 * enclosing folder has no manifest here, so all of it counts.
 */
export function quickStamp(game: string, zipped = false): string {
  return stamp(() => {
    const stats = lstatSync(zipped ? game : `${game}/${MANIFEST}`, { throwIfNoEntry: false });
    return stats ? markOf(stats) : fullStamp(game);
  });
}

/** Changes when any file of a game does. */
export function fullStamp(game: string): string {
  return stamp(() => {
    const own = lstatSync(game);
    const files = own.isDirectory() ? [...listFiles(game)] : [['', own] as const];
    const listing = files.map(([path, stats]) => `${path} ${markOf(stats)}`).join('\n');
    return createHash('sha256').update(listing).digest('base64url').slice(0, 16);
  });
}
