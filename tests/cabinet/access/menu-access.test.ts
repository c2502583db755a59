import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { RESUME_MS } from '#cabinet/access/menu-access.ts';
import { closing } from '#tests/support/door.ts';
import { connectPage } from '#tests/support/page-client.ts';
import { startService } from '#tests/support/service.ts';
import { MoneyRig } from '../money/rig.ts';

const service = await startService();
afterAll(() => service.stop());

async function display() {
  const page = await connectPage(service.url);
  onTestFinished(page.close);
  await expect.poll(page.call.takeScreen).toBe(true);
  return {
    ...page,
    press: (control) => Promise.all(closing(control).map((edge) => page.call.forwardDoorEdge(edge))),
    isOperator: () =>
      page.call.books().then(
        () => true,
        ({ reason }) => reason.key !== 'call-forbidden',
      ),
  };
}

test('the page is an operator from Test until the menu closes, and Service gives no credit meanwhile', async () => {
  const page = await display();
  await expect(page.call.addServiceCredit('free')).rejects.toThrow('not allowed from here');
  await page.press('test');
  expect(await page.isOperator()).toBe(true);
  await page.press('service');
  await page.call.closeMenu(page.payloads.menuOpened.pass);
  expect([await page.isOperator(), page.topics.credits.credits]).toEqual([false, 0]);
  expect(await page.call.resumeMenu(page.payloads.menuOpened.pass)).toBe(false);
  await page.press('service');
  expect(page.topics.credits.credits).toBe(1);
});

test('only the right PIN makes it an operator', async () => {
  await service.call.setPin('0482');
  const page = await display();
  await page.call.tryPin('1111');
  expect(await page.isOperator()).toBe(false);
  await page.call.tryPin('0482');
  expect(await page.isOperator()).toBe(true);
});

test('a new link is an operator again only with the pass', async () => {
  const first = await display();
  await first.press('test');
  first.close();
  const second = await display();
  expect([await second.call.resumeMenu('other'), await second.isOperator()]).toEqual([false, false]);
  expect([await second.call.resumeMenu(first.payloads.menuOpened.pass), await second.isOperator()]).toEqual([
    true,
    true,
  ]);
});

test('a doubled Test press on Back leaves the menu closed', () => {
  const rig = new MoneyRig();
  const opensAt = (time) => {
    rig.call.forwardDoorEdge({ ...closing('test')[0], time });
    return rig.screen.page.roles.has('operator');
  };
  const pass = rig.openMenu();
  opensAt(5000);
  rig.call.closeMenu(pass);
  expect([opensAt(5180), opensAt(6000)]).toEqual([false, true]);
});

test('a pass runs out when its page stays away', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const rig = new MoneyRig();
  const pass = rig.openMenu();
  rig.screen.events.emit('freed');
  vi.advanceTimersByTime(RESUME_MS);
  expect(rig.call.resumeMenu(pass)).toBe(false);
});
