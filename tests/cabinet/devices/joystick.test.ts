import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { seatNewJoysticks } from '#cabinet/devices/seating.ts';
import { Mapper } from '#core/input/mapper.ts';
import { never } from '#core/input/schedule.ts';
import { inputSettings } from '#tests/core/input/rig.ts';
import { MODELS } from './input-models.ts';
import { InputRack } from './input-rack.ts';
import { closedAfterTest, startDevices } from './running-devices.ts';

const FULL = 32_767;
const newRack = () => closedAfterTest(new InputRack());

test('six joysticks are read at once, and files can still be read', async () => {
  const rack = newRack();
  const joysticks = [0, 1, 2, 3, 4, 5].map((number) => rack.plugIn(number, number + 1));
  const { edges } = await startDevices(rack);
  expect(await readFile('package.json', 'utf8')).toContain('upright');
  for (const [at, joystick] of joysticks.entries()) joystick.buttons([at, 1]);
  await expect.poll(() => edges.toSorted()).toEqual(['+b0', '+b1', '+b2', '+b3', '+b4', '+b5']);
});

test('axes, hats and the buttons of a console pad get their usual names', async () => {
  const rack = newRack();
  const pad = rack.plugIn(0, 1, MODELS.xbox);
  rack.plugIn(1, 2, MODELS.dual);
  rack.plugIn(2, 3, MODELS.motionSensor);
  rack.plugIn(3, 4);
  pad.foundDown(1);
  const { edges, states } = await startDevices(rack);
  expect(states().map(({ preset }) => preset)).toEqual(['gamepad', 'dual-encoder', 'encoder']);
  pad.axes([0, 3000], [1, -FULL], [7, FULL]);
  pad.buttons([7, 1]);
  await expect.poll(() => edges).toEqual(['~b1', '+a1-', '+hy+', '+b9']);
});

test('a coin switch is debounced by the times in the records', async () => {
  const rack = newRack();
  const board = rack.plugIn(0, 1);
  const { coins, edges } = await startDevices({
    ...rack,
    settings: { devices: [{ id: board.id, bindings: { coin1: ['b8'] } }] },
  });
  board.buttons([8, 1], [8, 0, 4], [8, 1, 4], [8, 0, 20], [8, 1, 20], [8, 0, 20], [0, 1]);
  await expect.poll(() => edges).toContain('+b0');
  expect(coins).toEqual(['coin1', 'coin1']);
});

test('a joystick is found when plugged in, lets go when pulled out, and comes back as itself', async () => {
  const rack = newRack();
  const { edges, states } = await startDevices(rack);
  const joystick = rack.plugIn(0, 1);
  await expect.poll(states).toMatchObject([{ id: joystick.id, connected: true }]);
  joystick.axes([0, FULL]);
  joystick.unplug();
  await expect.poll(() => edges).toEqual(['+a0+', '-a0+']);
  expect(states()).toMatchObject([{ connected: false }]);
  rack.plugIn(3, 1);
  await expect.poll(states).toMatchObject([{ id: joystick.id, connected: true }]);
});

test('a restart keeps the joysticks that are there, and forgets one that has gone', async () => {
  const rack = newRack();
  const [staying, leaving] = [rack.plugIn(0, 1), rack.plugIn(1, 2)];
  const { devices, states } = await startDevices(rack);
  leaving.unplug();
  await expect.poll(states).toMatchObject([{ connected: true }, { connected: false }]);
  await devices.start();
  expect(states()).toMatchObject([{ id: staying.id, connected: true }]);
});

test('both halves of a split two-player board are read', async () => {
  const rack = newRack();
  for (const number of [9, 10]) rack.plugIn(number, 1);
  const { states } = await startDevices(rack);
  expect(seatNewJoysticks(inputSettings(), states()).map(({ player }) => player)).toEqual([1, 2]);
});

test('a new joystick takes the first player that nobody present has', () => {
  const device = (id, preset, more = {}) => ({ id, kind: 'joystick', preset, player: 1, connected: true, ...more });
  const settings = inputSettings({ devices: [{ id: 'gone', player: 2 }] });
  const present = [
    device('port', 'jaguar', { kind: 'serial', connected: false }),
    device('gone', 'encoder', { connected: false }),
    device('board', 'dual-encoder'),
    device('pad', 'gamepad'),
  ];
  const devices = seatNewJoysticks(settings, present);
  expect(devices.slice(1)).toEqual([
    { id: 'board', player: 2 },
    { id: 'pad', player: 4 },
  ]);
  expect(seatNewJoysticks({ ...settings, devices }, present)).toBeNull();
});

/** The controls that a pad works when each of these codes is pressed. */
async function controlsOf(model, codes) {
  const rack = newRack();
  const pad = rack.plugIn(0, 1, model);
  const { devices } = await startDevices(rack);
  const pressed = [];
  const mapper = new Mapper(() => devices.wiring.value, never);
  mapper.events.on('control', ({ control, phase }) => phase === 'press' && pressed.push(control));
  devices.events.on('edge', (edge) => mapper.accept(edge));
  for (const code of codes) pad.codes([code, 1], [code, 0]);
  pad.axes([0, -FULL]);
  await expect.poll(() => pressed).toContain('left');
  return pressed.slice(0, -1).join(' ');
}

const unlisted = (model) => ({ ...model, version: '7777' });

test.each([
  ['a Bluetooth Xbox pad', MODELS.bluetoothXbox, [0x130, 0x131, 0x133, 0x134, 0x13b, 0x139], 'a b c d start'],
  ['one that the database lacks', unlisted(MODELS.bluetoothXbox), [0x130, 0x133, 0x134, 0x13b], 'a c d start'],
  ['a Sony pad', MODELS.sony, [0x130, 0x134, 0x133, 0x136, 0x13b], 'a c d e start'],
  ['a Sony pad that the database lacks', unlisted(MODELS.sony), [0x130, 0x134, 0x133, 0x13b], 'a c d start'],
  ['a pad that only the database explains', MODELS.logitech, [0x121, 0x122, 0x120, 0x123, 0x129], 'a b c d start'],
  ['an encoder, whatever the database says of its chip', MODELS.encoder, [0x120, 0x121, 0x124, 0x129], 'a b e start'],
])('%s has its buttons in their places', async (_, model, codes, controls) => {
  expect(await controlsOf(model, codes)).toBe(controls);
});

test("the operator's own file of mappings comes first, and its lines for other systems do not count", async () => {
  const rack = newRack();
  const line = (pairs) => `030000006d04000016c2000010010000,Mine,leftx:a0,${pairs},`;
  rack.file(
    'pads.txt',
    `\uFEFF# Mine\r\n${line('a:b0,platform:Windows')}\r\n${line('a:b7,start:b0,platform:Linux')}\r`,
  );
  vi.stubEnv('SDL_GAMECONTROLLERCONFIG_FILE', join(rack.root, 'pads.txt'));
  onTestFinished(() => vi.unstubAllEnvs());
  expect(await controlsOf(MODELS.logitech, [0x127, 0x120])).toBe('a start');
});

test("a keyboard's extra interfaces and a lighting controller take no player until a button on them is pressed", async () => {
  const rack = newRack();
  rack.plugIn(0, 1, MODELS.keyboard);
  rack.plugIn(1, 1, MODELS.systemControl);
  const phantom = rack.plugIn(2, 1, { ...MODELS.encoder, id: MODELS.keyboard.id, interface: 2 });
  rack.plugIn(3, 2, MODELS.lighting).axes([0, FULL]);
  const stick = rack.plugIn(4, 3);
  const { states, edges } = await startDevices({ ...rack, surroundings: 'cabinet' });
  expect(seatNewJoysticks(inputSettings(), states())).toEqual([{ id: stick.id, player: 1 }]);
  phantom.buttons([0, 1]);
  await expect.poll(() => edges).toEqual(['+b0']);
  expect(states().map(({ id }) => id)).toContain(phantom.id);
});

test('after the kernel has dropped events, a lost release is made good', async () => {
  const rack = newRack();
  const stick = rack.plugIn(0, 1);
  const { edges } = await startDevices(rack);
  stick.buttons([0, 1]);
  stick.overflow();
  await expect.poll(() => edges).toEqual(['+b0', '-b0']);
});
