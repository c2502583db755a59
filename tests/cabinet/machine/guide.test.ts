import { expect, onTestFinished, test } from 'vitest';
import { Database } from '#cabinet/storage/database.ts';
import { MIGRATIONS } from '#cabinet/storage/migrations/index.ts';
import { connectPage } from '#tests/support/page-client.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

/** Starts a cabinet, and connects a page that asks for the guide. */
async function boot(data, env = { UPRIGHT_BOOT: '1' }) {
  const service = await startService({ data, env });
  onTestFinished(() => service.stop());
  const page = await connectPage(service.url);
  await page.call.takeScreen();
  await page.call.enterGuide();
  const isOperator = () => page.call.getSetting('coins').then(Boolean, () => false);
  return { ...page, isOperator, powerCut: () => service.stop('SIGKILL') };
}

async function expectNoGuide(cabinet) {
  await cabinet.call.enterGuide();
  await expect(cabinet.call.showGuide('pin')).rejects.toThrow();
  expect([cabinet.topics.guide, await cabinet.isOperator()]).toEqual([null, false]);
}

test('a desk has no guide; the first boot has, until the menu closes; and no later boot has', async () => {
  const data = scratchFolder();
  const desk = await boot(data, {});
  await expectNoGuide(desk);
  await desk.powerCut();

  const first = await boot(data);
  expect([first.topics.guide, await first.isOperator()]).toEqual([{ step: 'controls', firstBoot: true }, true]);
  await first.call.closeMenu(first.payloads.menuOpened.pass);
  await expectNoGuide(first);
  await first.powerCut();
  await expectNoGuide(await boot(data));
});

test('a power cut just after the PIN is chosen does not open the menu again', async () => {
  const data = scratchFolder();
  const first = await boot(data);
  await first.call.showGuide('pin');
  await first.call.setPin('1234');
  await first.powerCut();
  await expectNoGuide(await boot(data));
});

test('an upgraded cabinet has no guide, even with empty books', async () => {
  const data = scratchFolder();
  const released = new Database(`${data}/cabinet.db`);
  released.exec(`${MIGRATIONS.slice(0, 4).join('')} PRAGMA user_version = 4`);
  released.close();
  await expectNoGuide(await boot(data));
});
