import { createHash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { messageOf, Refusal } from '#core/refusal.ts';
import type { Field } from '#core/settings/field.ts';
import { IMPORTED_FOLDER } from '../picture-types.ts';
import { tidied } from './cells.ts';
import { type Column, columnsOf, type Imported, itemFrom, type PlacedItem } from './item-shape.ts';

const MEGABYTE = 2 ** 20;
const LARGEST_IMPORT = 200 * MEGABYTE;
/** In pixels. A photo at its full size takes tens of megabytes in a page, and stalls the frame that first draws it. */
const LONGEST_SIDE = 1280;
const KINDS = 'SVG, PNG, JPEG, WebP, AVIF, TIFF or GIF';
const READ = /\.(svg|png|jpe?g|jpe|jfif|webp|avif|tiff?|gif)$/i;
/** Pictures that people have and that sharp does not read. */
const UNREAD = /\.(bmp|hei[cf]|jxl|psd|dng|ico)$/i;

export const isPicture = (file: string): boolean => READ.test(file) || UNREAD.test(file);

/** Decodes the whole picture, whatever its name says it is, and gives it back upright and small, as WebP. */
async function converted(file: string): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const picture = sharp(file, { failOn: 'truncated', autoOrient: true });
  const { format } = await picture.metadata();
  return picture
    .resize(LONGEST_SIDE, LONGEST_SIDE, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .webp({ smartSubsample: true, effort: 2 })
    .toBuffer();
}

function nameFor(file: string, { field }: Column): string {
  return [...tidied(basename(file, extname(file)).replace(/[-_]/g, ' '))].slice(0, field.maxLength).join('');
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }))
    .map((name) => join(folder, name));
}

/** Reads each picture among some files as an item, named after its file. Those that `kept` shows already are left out. */
export async function importPictures(
  source: string,
  files: readonly string[],
  list: Field,
  kept: readonly unknown[],
): Promise<Imported> {
  const item = list.items ?? {};
  const columns = columnsOf(item);
  const pictureColumn = columns.find(({ field }) => field.format === 'picture');
  const nameColumn = columns.find(({ field }) => field.type === 'string' && !field.format);
  if (!pictureColumn) throw new Refusal(`${source}: ${list.title} holds no pictures. Give a text or CSV file.`);

  const [chosen, notes]: [string[], string[]] = [[], []];
  for (const file of files) {
    if (isPicture(file) && statSync(file, { throwIfNoEntry: false })?.isFile()) chosen.push(file);
    else notes.push(`${basename(file)} is not an ${KINDS} file, and was left out.`);
  }
  if (chosen.length > (list.maxItems ?? Infinity))
    throw new Refusal(`${source}: there are ${chosen.length} pictures, and the list holds ${list.maxItems} at most.`);

  const [items, problems]: [PlacedItem[], string[]] = [[], []];
  const pictures: Record<string, string> = {};
  const keptText = JSON.stringify(kept);
  let total = 0;
  for (const place of chosen) {
    if (UNREAD.test(place)) {
      problems.push(
        `${place}: ${extname(place).slice(1).toUpperCase()} pictures cannot be read. Save it as JPEG or PNG.`,
      );
      continue;
    }
    const bytes = await converted(place).catch((error) => {
      problems.push(`${place}: This is not a whole, readable ${KINDS} picture (${messageOf(error).split('\n')[0]}).`);
    });
    if (!bytes) continue;
    total += bytes.length;
    if (total > LARGEST_IMPORT)
      throw new Refusal(`${source}: the pictures come to more than ${LARGEST_IMPORT / MEGABYTE} MB once reduced.`);
    const path = `${IMPORTED_FOLDER}${createHash('sha256').update(bytes).digest('hex').slice(0, 24)}.webp`;
    if (path in pictures || keptText.includes(path)) {
      notes.push(`${basename(place)} is a copy of another picture, and was left out.`);
      continue;
    }
    pictures[path] = bytes.toString('base64');
    const name = nameColumn ? [[nameColumn, nameFor(place, nameColumn)] as const] : [];
    items.push({ place, value: itemFrom(item, [[pictureColumn, path], ...name]) });
  }
  return { items, problems, notes, pictures };
}
