import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { InputRack } from '#tests/cabinet/devices/input-rack.ts';
import { compileFirmware, SimulatedAdapter } from '#tests/support/serial-firmware.ts';
import { SerialLine } from '#tests/support/serial-line.ts';
import { ADAPTER_SWITCHES, JAGUAR_BUTTONS } from '#tests/support/serial-pad.ts';
import { startProbeCabinet } from './probe.ts';

const FULL = 32_767;
const line = new SerialLine();
const rack = new InputRack();
let cabinet;
let page;
let left;
let right;

beforeAll(async () => {
  await line.plugIn();
  [left, right] = [rack.plugIn(0, 1), rack.plugIn(1, 2)];
  cabinet = await startProbeCabinet({
    args: ['--serial', `auto:${line.path}`],
    env: rack.environment,
  });
  page = cabinet.page;
  await page.clock.install();
});
afterEach(() => expect(cabinet.errors).toEqual([]));
afterAll(async () => {
  await Promise.all([cabinet?.close(), line.close()]);
  rack.close();
});

const tapped = (...events) =>
  events.flatMap(([index, value]) => [
    [index, value],
    [index, 0],
  ]);
const lampsThatAre = (state) =>
  page.locator(`.lamp.${state}`).evaluateAll((lamps) => lamps.map((lamp) => lamp.dataset.lamp));
const stored = (id) => cabinet.service.call.getSetting('input.devices').then((all) => all.find((one) => one.id === id));
const alerts = async () => (await cabinet.status()).alerts;

async function openControls(...rows) {
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.choose('controls', ...rows);
}

test('the real firmware, known by its banner, works every button and switch of the running cabinet', async () => {
  const adapter = new SimulatedAdapter(compileFirmware());
  const tap = (name) => line.write(Buffer.concat([adapter.hold(name).run(20), adapter.hold().run(20)]));
  line.write(adapter.run(20));

  await cabinet.playProbe();
  const forGames = JAGUAR_BUTTONS.filter((name) => name !== 'Pause' && name !== 'Option');
  for (const name of forGames) tap(name);
  await expect.poll(cabinet.presses).toEqual(forGames.map((name) => `p1.${name.toLowerCase()}`));
  await expect.poll(() => page.locator('.button-bar kbd').allTextContents()).toEqual(['D-pad', 'A', 'B', 'Pause']);
  tap('Pause');
  await cabinet.waitForScreen('paused');
  tap('Test');
  await cabinet.waitForScreen('operator');

  await cabinet.choose('controls', 'switch-test');
  for (const name of [...JAGUAR_BUTTONS, ...ADAPTER_SWITCHES]) tap(name);
  const expected = [
    ...JAGUAR_BUTTONS.map((name) => `jaguar.${name}`),
    'p1.option',
    'p1.start',
    'p2.start',
    'coin1',
    'coin2',
    'service',
    'test',
  ];
  await expect.poll(() => lampsThatAre('tried')).toEqual(expect.arrayContaining(expected));
  expect(await lampsThatAre('down')).toEqual([]);
  await page.keyboard.down('F2');
  await page.locator('.row').first().waitFor();
  await page.keyboard.up('F2');
});

test('identical encoders keep their players when a restart swaps their numbers, and the page does not read them too', async () => {
  await page.goto('about:blank');
  await cabinet.service.stop();
  rack.unplugAll();
  [right, left] = [rack.plugIn(0, 2), rack.plugIn(1, 1)];
  await cabinet.restart();
  await cabinet.play('probe', { players: 3 });
  await page.evaluate(`navigator.getGamepads = () => [{ index: 0, id: 'Encoder', axes: [], buttons: [] }];
    dispatchEvent(new Event('gamepadconnected'))`);
  left.buttons(...tapped([0, 1]));
  await expect.poll(cabinet.presses).toEqual(['p2.a']);
  right.buttons(...tapped([0, 1]));
  await expect.poll(cabinet.presses).toEqual(['p2.a', 'p3.a']);
  expect((await cabinet.status()).devices.map(({ kind }) => kind)).toEqual([
    'serial',
    'joystick',
    'joystick',
    'keyboard',
  ]);
});

/** Turns the first encoder's stick upside down, and swaps its A and B. */
async function remapLeft() {
  await openControls('devices', left.id, 'remap-2');
  left.axes(...tapped([1, FULL], [1, FULL]));
  await page.getByText("Axis 1+ is already player 2's Up.").waitFor();
  left.axes(...tapped([1, -FULL], [0, FULL], [0, -FULL]));
  left.buttons(...tapped([1, 1], [0, 1], [2, 1], [2, 1], [2, 1], [9, 1], [9, 1], [9, 1]));
  await page.locator('h1', { hasText: 'Option' }).waitFor();
  await expect.poll(() => page.clock.runFor(1000).then(() => page.getByText('Try the new controls').count())).toBe(1);
}

test('a new map that nobody confirms is taken back', async () => {
  await remapLeft();
  left.axes([1, FULL]);
  await expect.poll(() => lampsThatAre('down')).toEqual(['p2.up']);
  left.axes([1, 0]);
  await expect.poll(() => page.clock.runFor(1000).then(() => page.locator('.controls-trial').count())).toBe(0);
  await expect.poll(() => stored(left.id)).toEqual({ id: left.id, player: 2 });
  await cabinet.status();
  left.buttons([2, 1]);
  left.axes([1, FULL]);
  await expect.poll(cabinet.held).toEqual(['p2.c', 'p2.down']);
  left.buttons([2, 0]);
  left.axes([1, 0]);
});

async function keepByTheDoor() {
  await page.locator('.controls-trial').waitFor();
  await cabinet.press('service');
  await page.keyboard.down('F2');
  await page.locator('.controls-trial').waitFor({ state: 'detached' });
  await page.keyboard.up('F2');
}

test('showing a way in keeps the map, for that encoder alone', async () => {
  await remapLeft();
  await keepByTheDoor();
  expect((await stored(left.id)).bindings).toMatchObject({ 'p1.up': ['a1+'], 'p1.a': ['b1'], 'p1.option': ['b8'] });
  await cabinet.playProbe(3);
  left.axes(...tapped([1, FULL]));
  await expect.poll(cabinet.presses).toEqual(['p2.up']);
  right.axes(...tapped([1, FULL]));
  await expect.poll(cabinet.presses).toEqual(['p2.up', 'p3.down']);
});

test('the two door buttons can seat a device and enable a serial port', async () => {
  rack.file('dev/ttyUSB0');
  const port = `${rack.root}/dev/ttyUSB0`;
  await cabinet.show();
  await cabinet.press('test');
  await cabinet.chooseAtDoor('controls', 'devices', left.id, 'player', '3');
  await keepByTheDoor();
  await cabinet.chooseAtDoor('back', 'back', 'serialPorts', port);
  await expect.poll(() => page.locator('.help').textContent()).toMatch(/ttyUSB0 is not a serial port/);
  expect(await stored(left.id)).toMatchObject({ player: 3 });
  await cabinet.setRow(port, 'Off', 'left');
  await expect.poll(() => cabinet.service.call.getSetting('input.serialPorts')).toEqual([]);
});

test('while remapping a player, Service skips and Test cancels', async () => {
  await openControls('devices', 'keyboard', 'remap-1');
  await cabinet.press('KeyZ', 'service');
  expect(await page.locator('h1').textContent()).toBe('Left');
  await cabinet.press('test');
  expect(await page.locator('h2').textContent()).toBe('Keyboard');
  expect(await stored('keyboard')).toBeUndefined();
});

test('a switch that stays down raises an alert, even if it was down before the page loaded', async () => {
  const stuck = "DragonRise Inc. Generic USB Joystick: player 3's C is stuck down.";
  right.buttons([2, 1]);
  await expect.poll(cabinet.held).toEqual(['p3.c']);
  await cabinet.show();
  await expect.poll(cabinet.held).toEqual(['p3.c']);
  await page.clock.fastForward(60_000);
  await expect.poll(alerts).toContain(stuck);
  right.buttons([2, 0]);
  await expect.poll(alerts).not.toContain(stuck);
});

test('a switch that 20 games have gone without raises an alert, until it is pressed', async () => {
  const unused = [{ key: 'keyboard p1.b', device: 'keyboard', name: "Keyboard: player 1's B" }];
  const report = (game) =>
    cabinet.service.call.countSwitchUse({ id: `${game}`, used: [], unused, devices: ['keyboard'] });
  const aboutUse = async () => (await alerts()).filter((alert) => alert.includes('pressed'));
  for (let game = 1; game < 20; game++) await Promise.all([report(game), report(game)]);
  await page.goto('about:blank');
  await cabinet.restart();
  expect(await aboutUse()).toEqual([]);
  await cabinet.play('probe');
  await cabinet.press('up', 'End');
  await expect.poll(aboutUse).toEqual(["Keyboard: player 1's B has not been pressed in the last 20 games. Test it."]);
  await cabinet.press('b');
  await expect.poll(aboutUse).toEqual([]);
});
