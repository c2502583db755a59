import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import manifestSchema from '#schemas/manifest.schema.json';
import { built } from '../kernel/paths.ts';

/** For the title too, which may be longer. */
const NAME_LENGTH = manifestSchema.properties.id.maxLength;

/** The id and the title of a game that is named after its folder or zip. */
export function namesFor(path: string): { id: string; title: string } {
  const name = basename(resolve(path)).replace(/\.zip$/i, '');
  const letters = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const words: string[] = letters.match(/[a-z0-9]+(_[a-z0-9]+)*/g) ?? [];
  // An id cannot hold other alphabets, and two such names must not come to one id.
  if (/[^\P{L}a-z]/u.test(letters)) words.push(createHash('sha256').update(letters).digest('hex').slice(0, 6));
  const plain = words.join('-');
  const isFree = plain !== '' && !existsSync(built('plugins', plain)) && !(plain in Object.prototype);
  const title = name.replace(/[-_\s]+/g, ' ').replace(/(^| )\S/gu, (initial) => initial.toUpperCase());
  return {
    id: (isFree ? plain : ['game', ...words].join('-')).slice(0, NAME_LENGTH),
    title: [...title.trim()].slice(0, NAME_LENGTH).join('') || 'Game',
  };
}
