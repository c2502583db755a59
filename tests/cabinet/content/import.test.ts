import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { contentAsCsv, importContent } from '#cabinet/content/import/index.ts';
import { dataWithProbe, PROBE } from '#tests/support/probe.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

const { content } = JSON.parse(readFileSync(join(PROBE, 'manifest.json'), 'utf8'));

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}
const fileWith = (bytes, name = 'list.csv') => join(folderWith({ [name]: bytes }), name);
const read = async (id, bytes, name?) =>
  (await importContent(fileWith(bytes, name), { id, form: content[id].schema, value: [] }, false)).value;

describe('a list as people save it', () => {
  const CARDS = [
    { name: 'Café, hot', worth: 2, use: true },
    { name: 'Owl', worth: 30, use: false },
  ];

  test.each(
    Object.entries({
      plain: 'Name,Worth,Use\n"Café, hot",2,true\nOwl,30,false\n',
      'without a heading': '"Café, hot",2\nOwl,30,no',
      'from Excel': '\ufeffName,Worth,Use\r\n"Café, hot",2,TRUE\r\nOwl,30,FALSE\r\n,,\r\n',
      'as Unicode text': Buffer.from('\ufeffName\tWorth\tUse\r\nCafé, hot\t2\tyes\r\nOwl\t30\tno\r\n', 'utf16le'),
      'with every unused row of the sheet': `Name,Worth,Use\n"Café, hot",2,y\n${',,\n'.repeat(200_000)}Owl,30,n\n${',,\n'.repeat(800_000)}`,
      'with semicolons': 'name;worth;use\nCafé, hot;2,00;yes\nOwl;30;no\n',
      'with a sep line': 'sep=;\r\nNAME;WORTH;USE\r\nCafé, hot;2;1\r\nOwl;30;0\r\n',
      'with tabs and old Mac line ends': 'Name\tWorth\tUse\rCafé, hot\t2\t\rOwl\t30\toff\r',
      'under a title, with a margin and empty rows': ',Our cards\n\n,Name,Worth,Use\n\n,"Café, hot",2,\n, Owl ,30,n\n',
      'in another order, with a column of its own': 'Use,Remarks,Worth,Name\ny,fine,2,"Cafe\u0301, hot"\nn,,30,Owl\n',
    }),
  )('%s', async (_name, text) => {
    expect(await read('cards', text)).toEqual(CARDS);
  });

  test('a word list keeps a word that is also its heading, further down', async () => {
    expect(await read('words', '\ufeffWords\r\nant\r\n\r\n word \r\n', 'words.txt')).toEqual(['ant', 'word']);
  });

  test('an export imports as it was, though a spreadsheet sees no formula in it', async () => {
    const value = [...CARDS, { name: '=1+1', worth: 0, use: true }];
    const csv = contentAsCsv({ id: 'cards', form: content.cards.schema, value });
    expect(csv).toMatch(/^\ufeffName,/);
    expect(csv).toContain("'=1+1");
    expect(await read('cards', csv)).toEqual(value);
  });
});

test.each([
  [
    'Name,Worth\nOwl,3\n\nBat,lots\n',
    'list.csv: line 4: Worth: "lots" is not allowed. It must be a whole number from 0 up to 5000.',
  ],
  ['Name,Worth\nOwl,1.000\n', 'line 2: Worth: "1.000" is not allowed.'],
  ['Name,Worth\nOwl\n', 'line 2: Worth is missing. A line holds: Name, Worth.'],
  ['Name,Worth\nOwl,3,extra\n', 'line 2: "extra" has no column.'],
  ['Name,Worth,Uze\nOwl,3,no\n', 'line 1: There is no column "Uze". Did you mean "Use"?'],
  ['Owl,3\n"Bat,4\nElk,5\n', 'line 2: A quotation mark is not closed'],
  ['Owl,3\nBat;4\n', 'line 2: Worth is missing.'],
  ['Owl,3\nBat\0,4\n', 'line 2: There is a control character'],
  ['Name,Worth\n', 'there is nothing in it to import'],
  [Buffer.from('Café,2', 'latin1'), 'this is not UTF-8 text'],
])('%j is refused with its place and cause', async (bytes, message) => {
  await expect(read('cards', bytes)).rejects.toThrow(message);
});

test('a file far too long is refused before its end is read', async () => {
  await expect(read('cards', `${'Owl,3\n'.repeat(2000)}"unclosed`)).rejects.toThrow('more than 50 rows');
});

describe('a list of pairs', () => {
  const form = JSON.parse(readFileSync('plugins/concentration/manifest.json', 'utf8')).content.wordPairs.schema;
  const firsts = async (text, firstLine?) =>
    (await importContent(fileWith(text), { form, value: [] }, false, firstLine)).value.map(({ first }) => first).join();
  const PAIRS = 'cat,chat\ndog,chien\nhen,poule\n';

  test.each([
    [`${PAIRS}first,second\nup,down\n`, 'cat,dog,hen,first,up'],
    [`first,second\n${PAIRS}first,second\n`, 'cat,dog,hen,first'],
    [`English,French\n${PAIRS}`, 'cat,dog,hen'],
    [`english;Français\ncat;chat\n`, 'cat'],
    [`Question,Answer\n${PAIRS}`, 'cat,dog,hen'],
    [`Week 3\n\nFirst,Second\n${PAIRS}`, 'cat,dog,hen'],
    ['German,Deutsch\nFrench,Français\n', 'German,French'],
  ])('%j holds %s', async (text, wanted) => {
    expect(await firsts(text)).toBe(wanted);
  });

  test('a first line that may be a heading is asked about', async () => {
    const text = `Animal,Tier\n${PAIRS}`;
    await expect(firsts(text)).rejects.toThrow('line 1: "Animal, Tier" may be a heading');
    expect([await firsts(text, 'heading'), await firsts(text, 'item')]).toEqual(['cat,dog,hen', 'Animal,cat,dog,hen']);
  });
});

test.each([
  ['zeros.json', () => `[${'0,'.repeat(5e6)}0]`, 'more than 500000 values'],
  ['deep.json', () => '['.repeat(1e6), 'nests deeper than 32 levels'],
  ['keys.json', () => `[{${Array.from({ length: 5e4 }, (_, key) => `"k${key}":0`)}}]`, 'many more problems'],
  ['long-key.json', () => `[{"${'k'.repeat(1e7)}":0}]`, 'This key is unknown'],
  ['blank.csv', () => '\n'.repeat(1.5e7), 'more than 2097152 lines'],
  ['wide.csv', () => `a${','.repeat(1.5e7)}b`, 'line 1: It is longer than'],
])('%s is refused in a few lines', async (name, make, cause) => {
  const { message } = await read('cards', make(), name).catch((error) => error);
  expect(message).toContain(cause);
  expect(message.length).toBeLessThan(5000);
});

describe('a picture', () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 30 };
  const photo = (width, height) => sharp({ create: { width, height, channels: 3, background: 'red', noise } });

  test.each(['png', 'jpeg', 'webp', 'gif'])('in %s is refused when it is cut short', async (format) => {
    const whole = await photo(80, 60).toFormat(format).toBuffer();
    expect(await read('photos', whole, `Owl.${format}`)).toMatchObject([{ name: 'Owl' }]);
    await expect(read('photos', whole.subarray(0, whole.length * 0.7), `Owl.${format}`)).rejects.toThrow(
      `Owl.${format}: This is not a whole`,
    );
  });

  test.each([
    ['avif', 'Owl.avif'],
    ['jpeg', 'Owl.jfif'],
    ['tiff', 'Owl.tif'],
  ])('in %s is read from %s', async (format, name) => {
    expect(await read('photos', await photo(16, 16).toFormat(format).toBuffer(), name)).toMatchObject([
      { name: 'Owl' },
    ]);
  });

  test.each(['BMP', 'HEIC'])('in %s is refused with what to do', async (kind) => {
    await expect(read('photos', Buffer.of(0xff, 0), `Owl.${kind}`)).rejects.toThrow(
      `${kind} pictures cannot be read. Save`,
    );
  });

  test('that the list has already is not added again', async () => {
    const folder = folderWith({ 'Owl.png': await photo(8, 8).png().toBuffer() });
    const list = { id: 'photos', form: content.photos.schema, value: [] };
    const { value } = await importContent(folder, list, true);
    await photo(9, 9).toFile(join(folder, 'Bat.png'));
    expect((await importContent(folder, { ...list, value }, true)).value).toMatchObject([
      { name: 'Owl' },
      { name: 'Bat' },
    ]);
  });

  test('from a phone held upright is stored upright and small', async () => {
    const file = fileWith(await photo(2560, 200).withMetadata({ orientation: 6 }).jpeg().toBuffer(), 'IMG_1.JPG');
    const { pictures } = await importContent(file, { id: 'photos', form: content.photos.schema, value: [] }, false);
    const stored = Buffer.from(Object.values(pictures)[0], 'base64');
    expect(await sharp(stored).metadata()).toMatchObject({ width: 100, height: 1280 });
  });
});

describe('on the command line', () => {
  const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4"/>';
  let service;
  beforeAll(async () => {
    service = await startService({ data: dataWithProbe() });
  });
  afterAll(() => service.stop());
  const stored = async (id) => (await service.call.gameSetup('probe')).content[id];

  test('one bad line imports nothing, and --add keeps what was there', async () => {
    const refused = await service.cli('content', 'import', 'probe', 'words', fileWith('cow\nbee\n'), '--add');
    expect(refused).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/line 2: "bee" is in the list already.\nNothing was imported./),
    });
    expect(await stored('words')).toEqual(['ant', 'bee']);
    await service.cli('content', 'import', 'probe', 'words', fileWith('cow\n'), '--add');
    expect(await stored('words')).toEqual(['ant', 'bee', 'cow']);
  });

  test('imports that add at the same time all count', async () => {
    await service.cli('content', 'reset', 'probe', 'words');
    const words = ['cat', 'dog', 'eel', 'fox', 'gnu', 'hen', 'owl', 'yak'];
    await Promise.all(words.map((word) => service.cli('content', 'import', 'probe', 'words', fileWith(word), '--add')));
    expect((await stored('words')).toSorted()).toEqual(['ant', 'bee', ...words]);
  });

  test('a folder of pictures is imported, served, and gone after a reset', async () => {
    const broken = await service.cli(
      'content',
      'import',
      'probe',
      'photos',
      folderWith({ 'a.svg': SVG, 'b.png': 'not a picture' }),
    );
    expect(broken.stderr).toContain('b.png: This is not a whole, readable');
    await service.cli(
      'content',
      'import',
      'probe',
      'photos',
      folderWith({ 'Red_Fox.SVG': SVG, '.DS_Store': '', 'Thumbs.db': '' }),
    );
    const photos = await stored('photos');
    expect(photos).toEqual([{ name: 'Red Fox', picture: expect.any(String) }]);

    const url = `${service.url.origin}/art/probe/${photos[0].picture}`;
    expect(await sharp(await (await fetch(url)).arrayBuffer()).metadata()).toMatchObject({ width: 1280 });
    await service.cli('content', 'reset', 'probe', 'photos');
    expect((await fetch(url)).status).toBe(404);
    await expect(service.call.setContent('probe', 'photos', photos, {})).rejects.toThrow('has no picture');
  });
});
