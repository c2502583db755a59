import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder } from '#tests/support/service.ts';

let cabinet;

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480] });
});
beforeEach(async () => {
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.waitForScreen('operator');
  await cabinet.choose('games', 'concentration', 'content');
});
afterEach(() => expect(cabinet.errors).toEqual([]));
afterAll(() => cabinet.close());

const stored = async (id) => (await cabinet.service.call.contentItem('concentration', id)).value;

/** Both presses come before the service can have answered the first. */
const pressTwice = (locator) =>
  locator.evaluate((element) => {
    element.click();
    element.click();
  });

test('Service and Test alone change a colour and an equation range', async () => {
  await cabinet.chooseAtDoor('colors', 'item-0', 'color', 'blue');
  await cabinet.press('service', 'test', 'test');
  await cabinet.chooseAtDoor('back', 'back', 'done', 'equations', 'item-3', 'use');
  await expect.poll(async () => (await stored('equations')).at(-1).use).toBe(false);
  expect((await stored('colors'))[0].color).toBe('#e02428');
});

test('a picture is switched off from its list', async () => {
  await cabinet.choose('shapes');
  await cabinet.setRow('item-1', 'Off');
  await expect.poll(async () => (await stored('shapes')).filter(({ use }) => !use)).toMatchObject([{ name: 'Oval' }]);
});

test('an edit keeps an import made while the editor was open, and two quick presses add one item', async () => {
  await cabinet.choose('wordPairs');
  await cabinet.focusRow('add');
  const file = join(scratchFolder(), 'pairs.txt');
  writeFileSync(file, 'sun,moon\n');
  expect((await cabinet.cli('content', 'import', 'concentration', 'WORDPAIRS', file)).code).toBe(0);

  await cabinet.page.getByText('sun · moon').waitFor();
  await cabinet.choose('add', 'first');
  await cabinet.pressKeys('a', 'Done');
  await cabinet.choose('add');
  await cabinet.page.getByText('Second: This cannot be left empty').waitFor();
  await cabinet.choose('second');
  await cabinet.pressKeys('b', 'Done');
  await pressTwice(cabinet.page.locator('.row', { hasText: 'Add to the list' }));
  await cabinet.focusRow('item-1');
  expect(await stored('wordPairs')).toEqual([
    { first: 'sun', second: 'moon' },
    { first: 'a', second: 'b' },
  ]);
});
