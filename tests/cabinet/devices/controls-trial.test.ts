import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { devicesInUse, keepsWaysIn } from '#cabinet/devices/control-changes.ts';
import { PRESETS } from '#core/input/presets.ts';
import { inputSettings } from '#tests/core/input/rig.ts';
import { connectPage } from '#tests/support/page-client.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

const keys = (change) => ({ devices: [{ id: 'keyboard', bindings: { ...PRESETS.mame.bindings, ...change } }] });
const STICK = { id: 'joystick:a', player: 1 };
const PORT = { path: '/dev/ttyACM0', protocol: 'jaguar' };

test.each([
  ['another layout with the same door', {}, { keyboard: 'tautology' }, true, false],
  ['a layout that only adds keys', {}, { keyboard: 'x-arcade' }, true, true],
  ['a layout that moves Service', {}, { keyboard: 'j-pac' }, false, false],
  ['B with no key', {}, keys({ 'p1.b': [] }), true, false],
  ['a coin that becomes a second Test', {}, keys({ coin1: [], test: ['F2', 'Digit5'] }), false, false],
  ["player 2's keys", {}, keys({ 'p2.a': [] }), true, true],
  ['forgetting a Test switch on a joystick', { devices: [{ ...STICK, bindings: { test: ['b8'] } }] }, {}, false, false],
  ["player 1's stick moving to player 2", { devices: [STICK] }, { devices: [{ ...STICK, player: 2 }] }, true, false],
  ['forgetting which player a stick is', { devices: [STICK] }, {}, true, false],
  ['a new joystick taking its player', {}, { devices: [{ ...STICK, player: 2 }] }, true, true],
  ['a dead zone that a stick may not reach', { devices: [STICK] }, { devices: [STICK], deadZone: 90 }, true, false],
  ["switching the adapter's port off", { serialPorts: [PORT] }, {}, false, false],
  ['switching a port on', {}, { serialPorts: [PORT] }, true, true],
])('%s', (_, from, to, withoutPin, withPin) => {
  const [before, after] = [from, to].map((input) => ({ input: inputSettings(input), operator: { chord: 'down+a+b' } }));
  const isSafe = (hasPin) => keepsWaysIn(before, after, devicesInUse(before.input, null), hasPin);
  expect([isSafe(false), isSafe(true)]).toEqual([withoutPin, withPin]);
});

test('a file that is imported while the cabinet is off is on trial until it is taken back, as a new chord is', async () => {
  const data = scratchFolder();
  const file = join(data, 'config.json');
  writeFileSync(file, JSON.stringify({ input: keys({ test: ['KeyT'] }) }));
  expect((await upright(['config', 'import', file, '--data', data])).stdout).toContain('on trial');
  const service = await startService({ data });
  onTestFinished(() => service.stop());
  const { call } = service;
  expect(await call.controlsOnTrial()).toBe(true);
  await call.keepControls('an earlier change');
  expect(await call.controlsOnTrial()).toBe(true);
  await call.resetSettings('input');
  expect(await call.controlsOnTrial()).toBe(false);

  await call.setPin('2468');
  await call.setSetting('operator.chord', 'a+b+c');
  expect(await call.controlsOnTrial()).toBe(true);
});

test('a restored backup whose Test switch is elsewhere is on trial', async () => {
  const service = await startService();
  onTestFinished(() => service.stop());
  const { call } = service;
  const backup = join(scratchFolder(), 'backup.zip');
  await call.backUp(backup);
  await call.setSetting('input', keys({ test: ['KeyT'] }));
  const page = await connectPage(service.url);
  await expect.poll(() => page.topics.controlsTrial).toBeTruthy();
  await page.call.keepControls(page.topics.controlsTrial.id);
  expect(await call.controlsOnTrial()).toBe(false);
  await call.restore(backup);
  expect([await call.getSetting('input.devices'), await call.controlsOnTrial()]).toEqual([[], true]);
});

test('a backup that is restored while the cabinet is off is on trial if it moves the Test switch, and only then', async () => {
  const data = scratchFolder();
  const [same, moved] = ['same.zip', 'moved.zip'].map((name) => join(scratchFolder(), name));
  const other = await startService();
  await other.call.backUp(same);
  await other.call.setSetting('input', keys({ test: ['KeyT'] }));
  await other.call.backUp(moved);
  await other.stop();
  const startAfterRestoring = async (backup) => {
    expect((await upright(['restore', backup, '--data', data])).code).toBe(0);
    const service = await startService({ data });
    onTestFinished(() => service.stop());
    return service;
  };
  const unchanged = await startAfterRestoring(same);
  expect(await unchanged.call.controlsOnTrial()).toBe(false);
  await unchanged.stop();

  const { url, call } = await startAfterRestoring(moved);
  const page = await connectPage(url);
  await expect.poll(() => page.topics.controlsTrial).toBeTruthy();
  await page.call.undoControls(page.topics.controlsTrial.id);
  expect(await call.getSetting('input.devices')).toEqual([]);
});
