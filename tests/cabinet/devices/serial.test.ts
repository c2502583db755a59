import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as turn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listSerialPorts } from '#cabinet/devices/serial/list-ports.ts';
import { explainOpenError } from '#cabinet/devices/serial/port.ts';
import { parseSerialOptions } from '#cabinet/devices/serial/serial-option.ts';
import { textOf } from '#core/messages/text.ts';
import { inputSettings } from '#tests/core/input/rig.ts';
import { SerialLine } from '#tests/support/serial-line.ts';
import { JaguarPad, jaguarPacket, switchPacket } from '#tests/support/serial-pad.ts';
import { InputRack } from './input-rack.ts';
import { closedAfterTest, startDevices } from './running-devices.ts';

const jaguar = ({ path }) => ({ path, protocol: 'jaguar' });
const newLine = async () => closedAfterTest(await new SerialLine().plugIn());
const newPad = async () => closedAfterTest(await JaguarPad.plugIn());

/** Puts the watchdog on a clock that the test turns. */
function stopTheClock() {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
}

/** Unlike expect.poll, this leaves a stopped clock alone. */
async function until(condition) {
  while (!condition()) await turn();
}

test('four pads are players 1 to 4, and each is heard while all are streaming', async () => {
  const pads = await Promise.all([1, 2, 3, 4].map(newPad));
  const { edges, states } = await startDevices({ ports: pads.map(jaguar) });
  expect(states().map(({ player, connected }) => connected && player)).toEqual([1, 2, 3, 4]);
  for (let round = 0; round < 100; round++) {
    for (const [at, pad] of pads.entries()) pad.tap(String(at));
    await turn();
  }
  await expect.poll(() => edges.length).toBe(800);
  expect(edges.filter((edge) => edge === '+3')).toHaveLength(100);
});

test('coins count in the service, once each', async () => {
  const pad = await newPad();
  const { coins, edges } = await startDevices({ ports: [jaguar(pad)] });
  pad.tap('coin1', 'coin2', 'a');
  await expect.poll(() => edges).toContain('-A');
  expect(coins).toEqual(['coin1', 'coin2']);
});

test('silence lets go within 250 ms, and what is still down afterwards is not pressed again', async () => {
  const line = await newLine();
  stopTheClock();
  const { edges, coins, states } = await startDevices({ ports: [jaguar(line)] });
  line.write(Buffer.concat([jaguarPacket('A'), switchPacket('Coin1')]));
  await until(() => edges.length === 2);
  vi.advanceTimersByTime(240);
  expect(edges).toContain('-A');
  await until(() => edges.includes('-Coin1'));

  vi.advanceTimersByTime(60_000);
  line.write(jaguarPacket('A', 'B'));
  await until(() => edges.length === 7);
  expect(edges.slice(4)).toEqual(['~A', '+B', '~Coin1']);
  expect(coins).toEqual(['coin1']);
  expect(states()).toMatchObject([{ connected: true, problem: undefined }]);
});

test('an adapter that streamed and has hung is reopened, and reported if that does not help', async () => {
  const line = await newLine();
  stopTheClock();
  const { edges, states } = await startDevices({ ports: [jaguar(line)] });
  line.write(Buffer.concat([...Array(50).fill(jaguarPacket()), jaguarPacket('A')]));
  await until(() => edges.length === 1);
  vi.advanceTimersByTime(5000);
  await expect.poll(() => states()[0].connected).toBe(false);
  await expect.poll(() => states()[0].connected).toBe(true);
  await expect.poll(() => states()[0].problem).toMatch(/has stopped sending/);
});

test('an adapter pulled out in a flood of packets lets go, says so, and comes back by itself', async () => {
  const pad = await newPad();
  const { edges, states } = await startDevices({ ports: [jaguar(pad)] });
  pad.press('a');
  await expect.poll(() => edges).toContain('+A');
  pad.write(Buffer.concat(Array(200_000).fill(jaguarPacket('A'))));
  await pad.unplug();
  await expect.poll(() => states()[0].problem).toBe(`${pad.path} is not there. Plug the adapter in.`);
  expect(edges.at(-1)).toBe('-A');

  await pad.plugIn();
  await expect.poll(states).toMatchObject([{ connected: true, problem: undefined }]);
  await expect.poll(() => edges).toContain('~A');
  pad.release('a');
  pad.tap('a');
  await expect.poll(() => edges.filter((edge) => edge === '+A')).toHaveLength(2);
});

test('a port is opened when the operator enables it, known by its banner, and freed when disabled', async () => {
  const line = await newLine();
  const { edges, settings, states } = await startDevices({});
  expect(states()).toEqual([]);
  settings.value = inputSettings({ serialPorts: [{ path: line.path }] });
  await expect.poll(states).toMatchObject([{ connected: true }]);

  line.write('// Starting up in N64 mode\r\n');
  await expect.poll(() => states()[0].problem).toBe('The adapter is in N64 mode. The cabinet cannot read that.');
  line.write('// Starting up in Neo Geo mode\r\n\0\0\0\0\0\0\x001\0\0\n');
  await expect.poll(() => edges).toContain('+A');
  expect(states()).toMatchObject([{ preset: 'neogeo', problem: undefined }]);

  const rival = await startDevices({ ports: [jaguar(line)] });
  expect(rival.states()[0].problem).toBe(`${line.path} is in use by another program. Close it.`);
  settings.value = inputSettings();
  await expect.poll(rival.states).toMatchObject([{ connected: true }]);
});

test('a file that is no port, and a port without permission, are explained', async () => {
  const rack = closedAfterTest(new InputRack());
  rack.file('notes');
  const { states } = await startDevices({ ports: [jaguar({ path: join(rack.root, 'notes') })] });
  expect(states()[0].problem).toMatch(/notes is not a serial port/);
  const denied = new Error('Error: Permission denied, cannot open /dev/ttyACM0');
  expect(textOf(explainOpenError('/dev/ttyACM0', denied))).toMatch(/dialout group/);
});

test('ports are listed by serial number where they have one, and otherwise by socket', async () => {
  const rack = closedAfterTest(new InputRack());
  const links = {
    'by-id/usb-Arduino_Uno_7563331323335180B0C1-if00': 'ttyACM0',
    'by-path/pci-0000:00:14.0-usb-0:1:1.0': 'ttyACM0',
    'by-id/usb-1a86_USB2.0-Serial-if00-port0': 'ttyUSB0',
    'by-path/pci-0000:00:14.0-usb-0:2:1.0-port0': 'ttyUSB0',
  };
  for (const port of ['tty1', 'ttyACM0', 'ttyAMA0', 'ttyUSB0']) rack.file(`dev/${port}`);
  for (const folder of ['by-id', 'by-path']) mkdirSync(join(rack.root, 'dev/serial', folder), { recursive: true });
  for (const [link, port] of Object.entries(links)) symlinkSync(`../../${port}`, join(rack.root, 'dev/serial', link));
  expect((await listSerialPorts(rack.root)).map(({ path }) => path.slice(rack.root.length))).toEqual([
    '/dev/serial/by-id/usb-Arduino_Uno_7563331323335180B0C1-if00',
    '/dev/ttyAMA0',
    '/dev/serial/by-path/pci-0000:00:14.0-usb-0:2:1.0-port0',
  ]);
});

test('--serial takes any case, and paths with colons', () => {
  expect(parseSerialOptions(['Jaguar:/dev/serial/by-path/pci-0:1', 'auto:COM3'])).toEqual([
    { protocol: 'jaguar', path: '/dev/serial/by-path/pci-0:1' },
    { protocol: 'auto', path: 'COM3' },
  ]);
});

test.each([
  [['/dev/serial/by-path/pci-0:1'], 'write PROTOCOL:PATH'],
  [['jaguar:'], 'write PROTOCOL:PATH'],
  [['n64:COM3'], 'there is no protocol "n64". Choose from jaguar, nes, snes, genesis, neogeo, auto.'],
  [['nes:COM3', 'snes:COM3'], 'names COM3 twice'],
])('--serial %s is refused', (options, message) => expect(() => parseSerialOptions(options)).toThrow(message));
