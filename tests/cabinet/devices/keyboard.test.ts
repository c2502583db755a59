import { readdirSync, readlinkSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MODELS } from './input-models.ts';
import { InputRack } from './input-rack.ts';
import { closedAfterTest, startDevices } from './running-devices.ts';

const newRack = () => closedAfterTest(new InputRack());
const linkOf = (fd) =>
  statSync(`/proc/self/fd/${fd}`, { throwIfNoEntry: false }) ? readlinkSync(`/proc/self/fd/${fd}`) : '';
/** The rack has each node open once itself. */
const isRead = ({ path }) => readdirSync('/proc/self/fd').filter((fd) => linkOf(fd) === path).length > 1;

test.each([
  ['cabinet', 'auto', 'keyboard iPac trackball spinner'],
  ['full screen', 'auto', 'iPac'],
  ['window', 'auto', ''],
  ['full screen', 'all', 'keyboard iPac trackball spinner'],
  ['cabinet', 'none', ''],
])('%s, %s: these are grabbed, and no other is even opened: %s', async (surroundings, takeOver, taken) => {
  const rack = newRack();
  const names = ['keyboard', 'iPac', 'trackball', 'spinner', 'touchScreen'];
  const nodes = names.map((name, at) => rack.plugIn(at, at, MODELS[name]));
  await startDevices({ ...rack, surroundings, settings: { takeOver } });
  const those = (are) => names.filter((_, at) => are(nodes[at])).join(' ');
  expect([those(isRead), those((node) => node.isGrabbed())]).toEqual([taken, taken]);
});

test('a keyboard that another program has grabbed is left to the page, with no alert', async () => {
  const rack = newRack();
  const keyboard = rack.plugIn(0, 1, { ...MODELS.keyboard, busy: true });
  const { states } = await startDevices({ ...rack, surroundings: 'cabinet' });
  expect([isRead(keyboard), states()]).toEqual([false, []]);
});

test('a key that is stuck down does not stop the grab, and is no press; nor is auto-repeat', async () => {
  const rack = newRack();
  const encoder = rack.plugIn(0, 1, MODELS.iPac);
  encoder.foundDown('Space');
  const { edges } = await startDevices(rack);
  encoder.keys(['Space', 2], ['KeyA', 1], ['KeyA', 2], ['KeyA', 0]);
  await expect.poll(() => edges).toEqual(['~Space', '+KeyA', '-KeyA']);
});

test('two encoders share the stored remapping until one is given its own player or layout', async () => {
  const rack = newRack();
  const boards = [1, 2, 3].map((socket) => rack.plugIn(socket, socket, MODELS.iPac));
  rack.plugIn(4, 1, { ...MODELS.iPac, interface: 1 });
  const [first, second, third] = boards.map(({ keyboardId }) => keyboardId);
  const stored = [
    { id: 'keyboard', bindings: { 'p1.a': ['KeyZ'] } },
    { id: second, player: 3 },
    { id: third, preset: 'i-pac' },
  ];
  const { devices, states } = await startDevices({ ...rack, settings: { devices: stored } });
  expect(states().map(({ id }) => id)).toEqual([first, second, third]);
  expect([first, second, third].flatMap((id) => devices.wiring.value.targets(id, 'KeyZ'))).toEqual([
    'p1.a',
    'p3.a',
    'p1.e',
  ]);
});

test('an encoder that is unplugged is missed, an office keyboard is not, and a changed setting gives both back', async () => {
  const rack = newRack();
  const plugBoth = () => [rack.plugIn(0, 1, MODELS.keyboard), rack.plugIn(1, 2, MODELS.iPac)];
  plugBoth();
  const { states, settings } = await startDevices({ ...rack, surroundings: 'cabinet' });
  rack.unplugAll();
  await expect
    .poll(states)
    .toMatchObject([{ name: 'Ultimarc I-PAC 2', problem: expect.stringContaining('unplugged') }]);
  const nodes = plugBoth();
  await expect.poll(states).toMatchObject([{ connected: true }, { connected: true }]);
  settings.value = { ...settings.value, takeOver: 'none' };
  await expect.poll(states).toEqual([]);
  expect(nodes.map(isRead)).toEqual([false, false]);
});

test("a trackball's and a spinner's counts all arrive, each click after the moves before it", async () => {
  const rack = newRack();
  const [ball, spinner] = [rack.plugIn(0, 1, MODELS.trackball), rack.plugIn(1, 2, MODELS.spinner)];
  const { driver } = await startDevices({ ...rack, surroundings: 'cabinet' });
  const movements = [];
  driver.events.on('movement', ({ device, x, y, buttons }) =>
    movements.push([device.slice(-9), x, y, buttons.primary]),
  );
  ball.move([0, 5], [1, -2], [0, 4]);
  ball.codes([0x110, 1]);
  await expect.poll(() => movements).toEqual([['047d:2041', 9, -2, true]]);
  spinner.move([7, -3]);
  await expect.poll(() => movements[1]).toEqual(['077d:0410', -3, 0, false]);
  ball.unplug();
  await expect.poll(() => movements[2]).toEqual(['047d:2041', 0, 0, false]);
});
