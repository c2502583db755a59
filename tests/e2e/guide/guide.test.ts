import { expect, onTestFinished, test } from 'vitest';
import { driverOf, startCabinet } from '#tests/support/cabinet.ts';
import { pulseKey } from '#tests/support/door.ts';

/** An encoder that no layout knows. Its keys are a coin, Service and other players' controls in the default one. */
const PANEL = {
  up: 'KeyW',
  down: 'KeyS',
  left: 'KeyA',
  right: 'KeyD',
  a: 'ControlLeft',
  b: 'Digit9',
  c: 'F2',
  start: 'Digit5',
  test: 'KeyT',
  service: 'KeyY',
};

test('the first boot learns an unknown panel, a price and a PIN, through a power cut, and then shuts the door', async () => {
  const cabinet = await startCabinet({ env: { UPRIGHT_BOOT: '1' } });
  onTestFinished(() => cabinet.close());
  const { page } = cabinet;
  const panel = driverOf(page, (control) => page.keyboard.press(PANEL[control]));
  const asked = (title) => page.locator('.remap h1', { hasText: new RegExp(`^${title}$`) }).waitFor();
  const step = (name) => page.locator(`.guide[data-step="${name}"]`).waitFor();
  const skip = () => cabinet.click('.remap .last-press');

  await step('controls');
  await panel.press('a');
  await asked('Up');
  await panel.press('up', 'down', 'left', 'right', 'a', 'b');
  await panel.press('c');
  await asked('D');
  await panel.press('c', 'c', 'start');
  await asked('Pause');
  await panel.press('c', 'c', 'c', 'c');
  await page.getByText('If there is no second player').waitFor();
  await skip();
  await asked('Test');
  await panel.press('test', 'service');
  await asked('Coin 1');
  await pulseKey(page, 'KeyU');
  await asked('Coin 2');
  await skip();
  await skip();

  await page.locator('.trial-advice').waitFor();
  await panel.press('up', 'down', 'left', 'right', 'a', 'b');
  await page.keyboard.down(PANEL.test);
  await step('price');
  await page.keyboard.up(PANEL.test);

  await cabinet.restart();
  await step('price');
  await panel.choose('paid');
  await panel.setRow('creditPrice', '$0.50');
  await panel.choose('done');
  await step('pin');
  await panel.choose('pin');
  for (const _ of [1, 2]) await panel.pressKeys('1', '2', '3', '4', 'done');
  await step('done');
  await panel.press('a');
  await cabinet.waitForScreen('attract');

  const { credits } = await cabinet.status();
  for (const _ of [1, 2]) await pulseKey(page, 'KeyU');
  await expect.poll(async () => (await cabinet.status()).credits).toBe(credits + 1);
  await panel.press('c');
  await cabinet.waitForScreen('select');
  await expect.poll(() => page.locator('.button-bar [data-control="a"] kbd').textContent()).toBe('A');
  expect(await page.locator('.button-bar').textContent()).not.toMatch(/Ctrl|Alt|F2/);

  await cabinet.restart();
  await cabinet.waitForScreen('attract');
  await panel.press('test');
  await cabinet.waitForScreen('operator');
  await panel.chooseAtDoor('machine', 'guide');
  await step('controls');
  await page.keyboard.down(PANEL.b);
  await cabinet.waitForScreen('attract');
  expect(cabinet.errors).toEqual([]);
});
