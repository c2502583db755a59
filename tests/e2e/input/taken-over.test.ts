import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { MODELS } from '#tests/cabinet/devices/input-models.ts';
import { InputRack } from '#tests/cabinet/devices/input-rack.ts';
import { startProbeCabinet } from './probe.ts';

const FULL = 32_767;
const rack = new InputRack();
const [first, second] = [1, 2].map((socket) => rack.plugIn(socket, socket, MODELS.iPac));
const ball = rack.plugIn(3, 3, MODELS.trackball);
const stick = rack.plugIn(4, 4);
let cabinet;
let page;

beforeAll(async () => {
  const settings = { 'input.takeOver': 'all', 'input.devices': [{ id: second.keyboardId, player: 2 }] };
  cabinet = await startProbeCabinet({ env: rack.environment, settings });
  page = cabinet.page;
});
afterEach(() => expect(cabinet.errors).toEqual([]));
afterAll(async () => {
  await cabinet?.close();
  rack.close();
});

test('the same key on two encoders works two players, and a key with no job reaches the game as a command', async () => {
  await cabinet.playProbe(2);
  first.tap('ArrowUp');
  await expect.poll(cabinet.presses).toEqual(['p1.up']);
  second.tap('ArrowUp');
  await expect.poll(cabinet.presses).toEqual(['p1.up', 'p2.up']);
  first.tap('End');
  await cabinet.waitForScreen('name');
});

test('a trackball points in a game and clicks in a menu', async () => {
  await cabinet.playProbe();
  ball.move([0, -160], [1, -1000]);
  await expect
    .poll(async () => (await cabinet.pointers()).at(-1))
    .toMatchObject({ source: 'mouse', x: expect.closeTo(0.3, 2), y: 0 });
  await cabinet.press('test');
  const { y, height } = await page.locator('.row', { hasText: 'Controls' }).boundingBox();
  ball.move([1, Math.round(((y + height / 2) * 600) / 480)]);
  ball.codes([0x110, 1], [0x110, 0]);
  await expect.poll(() => page.locator('h2').textContent()).toBe('Controls');
  if (process.env.SHOTS) await cabinet.choose('devices').then(() => cabinet.shot(`${process.env.SHOTS}/devices.png`));
});

test('an axis that nothing uses floats in vain, and the stick keeps the menu awake', async () => {
  await page.clock.install();
  await cabinet.configure({ 'attract.menuIdleSeconds': 60 });
  await cabinet.show();
  await cabinet.press('a');
  const waggle = async (axis) => {
    await cabinet.edgesAfter(() => stick.axes([axis, FULL], [axis, 0]), 2);
    await page.clock.fastForward(40_000);
  };
  await waggle(0);
  await waggle(0);
  expect(await cabinet.screen()).toBe('select');
  await waggle(2);
  await cabinet.waitForScreen('attract');
});

test('an axis that floats answers no question of a remapping', async () => {
  const float = () => cabinet.edgesAfter(() => stick.axes([2, FULL], [2, 0]), 2);
  await cabinet.show();
  await float();
  await cabinet.press('test');
  await cabinet.choose('controls', 'devices', stick.id, 'remap-door');
  await page.getByText('Let go of every control').waitFor();
  await float();
  await page.locator('.remap').waitFor();
  await float();
  await float();
  expect(await page.locator('.remap h1').textContent()).toBe('Test');
  stick.buttons([11, 1], [11, 0]);
  await page.locator('.remap h1', { hasText: 'Service' }).waitFor();
});

test('forty coins all count while the page reloads three times, has lost the focus, or is gone', async () => {
  await cabinet.configure({ 'coins.freePlay': false });
  const drop = (coins) => first.tap(...Array(coins).fill('Digit5'));
  for (let reloads = 0; reloads < 3; reloads++) {
    const reloading = page.reload();
    drop(10);
    await reloading;
  }
  await page.evaluate("dispatchEvent(new Event('blur'))");
  drop(5);
  await page.goto('about:blank');
  drop(5);
  await expect.poll(async () => (await cabinet.status()).credits).toBe(40);
});
