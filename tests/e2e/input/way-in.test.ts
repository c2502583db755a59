import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { PRESETS } from '#core/input/presets.ts';
import { startProbeCabinet } from './probe.ts';

let cabinet;
let page;
beforeAll(async () => {
  cabinet = await startProbeCabinet({ touch: true });
  page = cabinet.page;
  await page.clock.install();
  await cabinet.service.call.setPin('2468');
});
afterEach(() => expect(cabinet.errors).toEqual([]));
afterAll(() => cabinet?.close());

const setting = (key) => cabinet.service.call.getSetting(key);
const onTrial = () => cabinet.service.call.controlsOnTrial();
const shot = (name) => process.env.SHOTS && cabinet.shot(`${process.env.SHOTS}/${name}.png`);
const waitOut = () => expect.poll(() => page.clock.runFor(1000).then(onTrial), { interval: 1 }).toBe(false);

async function hold(keys, until) {
  for (const key of keys) await page.keyboard.down(key);
  await until();
  for (const key of keys) await page.keyboard.up(key);
}

async function openKeyboard(...rows) {
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.choose('controls', 'devices', 'keyboard', ...rows);
}

test('another layout is tried first, and comes back after a power cut until it is undone', async () => {
  await openKeyboard('layout');
  await shot('layouts');
  await cabinet.choose('tautology');
  await page.locator('.controls-trial').waitFor();
  await shot('trial');
  await hold(['Numpad5'], () => page.clock.runFor(2000));
  expect([await onTrial(), await setting('input.keyboard')]).toEqual([true, 'tautology']);
  await cabinet.restart();
  await page.locator('.trial-banner').waitFor();
  await shot('banner');
  await waitOut();
  expect(await setting('input.keyboard')).toBe('mame');
});

test('a command that takes the door away is kept by the chord, and not by a part of it', async () => {
  const { test: _, ...bindings } = PRESETS.mame.bindings;
  const { stdout } = await cabinet.cli(
    'config',
    'set',
    'input.devices',
    JSON.stringify([{ id: 'keyboard', bindings }]),
  );
  expect(stdout).toContain('on trial');
  await page.getByText('hold the button chord').waitFor();
  const chord = ['ArrowDown', 'ControlLeft', 'AltLeft'];
  await hold(chord, () => page.clock.runFor(1500));
  expect(await onTrial()).toBe(true);
  await cabinet.press('up', 'left', 'right');
  await hold(chord, () => page.getByText('The new controls are kept.').waitFor());
  expect(await onTrial()).toBe(false);
});

test('a reset is on trial too: a tap of Test does not keep it, and holding Test does', async () => {
  await cabinet.show();
  await cabinet.cli('config', 'reset', 'input.devices');
  await page.locator('.trial-banner').waitFor();
  await cabinet.press('test');
  await page.locator('.controls-trial').waitFor();
  await cabinet.press('service', 'test');
  await page.clock.runFor(2000);
  expect(await onTrial()).toBe(true);
  await hold(['F2'], () => page.getByText('The new controls are kept.').waitFor());
  expect(await setting('input.devices')).toEqual([]);
});

test('holding a button cancels a remapping of the coin door', async () => {
  await openKeyboard('remap-door');
  await hold(['Digit5'], () => page.getByText('Nothing was changed.').waitFor());
  expect(await setting('input.devices')).toEqual([]);
});

test('a remapping that leaves Down with no key is not even tried', async () => {
  await openKeyboard('remap-1');
  await shot('remap');
  await cabinet.press('down', ...Array(10).fill('service'));
  await page.getByText("player 1's Down would have had no switch").waitFor();
  expect(await setting('input.devices')).toEqual([]);
});

test.each(['KeyZ', 'F7'])('%s is "any button"', async (key) => {
  await cabinet.show();
  await cabinet.press(key);
  await cabinet.waitForScreen('select');
});

test('all eight buttons reach a game, and the switch test', async () => {
  const keys = ['ControlLeft', 'AltLeft', 'Space', 'ShiftLeft', 'KeyZ', 'KeyX', 'KeyC', 'KeyV'];
  const controls = [...'abcdefgh'].map((button) => `p1.${button}`);
  await cabinet.playProbe();
  await cabinet.press('up', ...keys);
  await expect.poll(cabinet.presses).toEqual(['p1.up', ...controls]);
  await cabinet.press('test');
  await cabinet.choose('controls', 'switch-test');
  await cabinet.press(...keys);
  const ticked = () => page.locator('.lamp.tried').evaluateAll((lamps) => lamps.map((lamp) => lamp.dataset.lamp));
  await expect.poll(ticked).toEqual(controls);
  await shot('switch-test');
});

test('a player who touches sees no names of keys, until a key is pressed', async () => {
  await cabinet.show();
  const keys = () => page.locator('.button-bar kbd').allTextContents();
  await cabinet.press('a');
  await expect.poll(keys).toContain('Ctrl');
  await page.touchscreen.tap(5, 5);
  await expect.poll(keys).toEqual([]);
  await shot('touch');
  await cabinet.press('right');
  await expect.poll(keys).toContain('Ctrl');
});

test('the PIN is removed only by a Test switch that works', async () => {
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.choose('access', 'remove-pin');
  await shot('remove-pin');
  await hold(['ControlLeft'], () => page.clock.runFor(2000));
  await page.getByText('hold the Test switch').waitFor();
  await hold(['F2'], () => page.clock.runFor(2000));
  await page.getByText('The PIN is removed.').waitFor();
  expect(await page.locator('[data-row="remove-pin"]').count()).toBe(0);
});
