import { afterAll, expect, test } from 'vitest';
import { Hub } from '#cabinet/kernel/hub.ts';
import { connectPage } from '#tests/support/page-client.ts';
import { startService } from '#tests/support/service.ts';

const service = await startService();
afterAll(() => service.stop());

test('a second page leaves the screen to the first, and is told when that has gone', async () => {
  const [first, second] = [await connectPage(service.url), await connectPage(service.url)];
  expect([await first.call.takeScreen(), await second.call.takeScreen()]).toEqual([true, false]);
  expect(await first.call.takeScreen()).toBe(true);
  first.close();
  await expect.poll(() => second.events).toContain('screenFree');
  expect(await second.call.takeScreen()).toBe(true);
  second.close();
});

test('every page hears of a change', async () => {
  const pages = [await connectPage(service.url), await connectPage(service.url, 'marquee')];
  await service.call.setSetting('sound.music', 15);
  await expect.poll(() => pages.map(({ topics }) => topics.settings.sound.music)).toEqual([15, 15]);
});

test('a client can make only the calls of its role', async () => {
  const marquee = await connectPage(service.url, 'marquee');
  await expect(marquee.call.setSetting('coins.freePlay', false)).rejects.toThrow('not allowed from here');
  await expect(marquee.call.takeScreen()).rejects.toThrow('not allowed from here');
  await expect(service.commandLine.takeScreen()).rejects.toThrow('not allowed from here');
  expect(await service.call.getSetting('coins.freePlay')).toBe(true);
});

test.each([[[]], [[7]], [['sound', 'more']]])('a call with the arguments %j is refused', async (args) => {
  await expect(service.call.getSetting(...args)).rejects.toThrow('"getSetting" cannot take argument');
});

test('two features cannot offer one call', () => {
  const [hub, feature] = [new Hub(), { calls: { books: { roles: [], args: [], run() {} } } }];
  hub.register(feature);
  expect(() => hub.register(feature)).toThrow('Two features offer the call books.');
});
