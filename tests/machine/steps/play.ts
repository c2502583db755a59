import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { Machine } from '../machine.ts';
import { GamingKeyboard, JaguarPad, Joystick, type Panel } from '../panels.ts';
import { until } from '../until.ts';

/** Two pairs and no opponent, so that pressing about clears the board. */
const SMALL_BOARD = { size: { rows: 2, columns: 2 }, opponent: 'none' };
const MOVES = ['right', 'down', 'right', 'right', 'down'];
const PLAY_SECONDS = 10;

const connected = ({ devices }, kind) => devices.filter(({ id, connected }) => connected && id.startsWith(kind));
const untilConnected = (machine, kind, count) =>
  machine.untilStatus(`${count} of ${kind} are connected`, (status) => connected(status, kind).length === count);

async function start(machine: Machine, panel: Panel, game: string) {
  await until(
    `${game} is chosen`,
    async () => {
      await machine.toGameSelect(panel);
      await machine.pressUntil(panel, 'a', 'setup');
      if ((await machine.probe.status())?.game === game) return true;
      await machine.pressUntil(panel, 'b', 'select');
      await panel.press('right');
    },
    240,
  );
  await panel.press('start');
  await machine.untilScreen('game');
}

/** From a coin to a name in the table. Names differ, as the table has one row for each. */
async function paidGame(machine: Machine, panel: Panel, door: Panel, name: string) {
  const { probe } = machine;
  await machine.set('games.concentration.options', SMALL_BOARD);
  await machine.toGameSelect(panel);
  const credits = await machine.insertCoin(door);
  await start(machine, panel, 'concentration');
  await machine.untilStatus('the game is paid for', (status) => status.credits === credits - 1);
  const table = async () => (await probe.call('scoreBoards', 'concentration')).flatMap(({ entries }) => entries);
  const before = await table();
  let move = 0;
  await until(
    'the board is cleared',
    async () => {
      await panel.press(MOVES[move++ % MOVES.length], 'a');
      await delay(1500);
      return !isDeepStrictEqual(await table(), before);
    },
    300,
  );
  await machine.pressUntil(panel, 'b', 'name');
  await machine.untilText(/your name/i);
  // The focus starts on A, and Done is just before it.
  const steps = name.charCodeAt(1) - name.charCodeAt(0);
  await panel.press('a', ...Array(steps).fill('right'), 'a', ...Array(steps + 1).fill('left'), 'a');
  await machine.untilScreen('scores');
  await machine.photograph(`score-${name}`);
  assert(
    (await table()).some((entry) => entry.name === name && entry.score === 2),
    JSON.stringify(await table()),
  );
  await probe.call('resetSettings', 'games.concentration.options');
  return `A coin bought a game, whose score is in the table as ${name}.`;
}

export const keyboard = (machine: Machine) => paidGame(machine, machine.keyboard, machine.keyboard, 'AB');

export async function joystick(machine: Machine) {
  const stick = new Joystick(machine.emulator);
  await stick.plugIn(3);
  try {
    await untilConnected(machine, 'joystick', 1);
    return await paidGame(machine, stick, machine.keyboard, 'AC');
  } finally {
    await stick.unplug();
  }
}

async function withJaguar(machine: Machine, work) {
  const pad = new JaguarPad(machine.emulator);
  await pad.plugIn(5);
  try {
    await machine.set('input.serialPorts', [{ path: JaguarPad.PORT, protocol: 'jaguar' }]);
    await untilConnected(machine, 'serial', 1);
    return await work(pad);
  } finally {
    await machine.set('input.serialPorts', []);
    await pad.unplug();
  }
}

export const jaguar = (machine: Machine) =>
  withJaguar(machine, async (pad) => {
    const doctor = await machine.probe.attempt('upright doctor');
    assert.match(doctor.output, /ok +Serial port/);
    assert.doesNotMatch(doctor.output, /may not|problem/);
    return `${await paidGame(machine, pad, pad, 'AD')} doctor knows that the cabinet may open the port.`;
  });

/** Holds Up, and checks whose it is. Then pulls the plug, which has to let go of it. */
async function unplugHolding(machine: Machine, panel, player: number) {
  panel.set('up', true);
  await machine.untilStatus(`player ${player} holds Up`, ({ held }) => String(held) === `p${player}.up`);
  await panel.unplug();
  await machine.untilStatus('nothing is held', ({ held }) => held.length === 0);
}

export async function plugs(machine: Machine) {
  const { emulator } = machine;
  const [first, second, gaming] = [new Joystick(emulator), new Joystick(emulator), new GamingKeyboard(emulator)];
  await machine.toGameSelect();
  try {
    await gaming.plugIn(6);
    const status = await untilConnected(machine, 'keyboard:', 2);
    assert.match(await machine.probe.run('ls /dev/input'), /js\d/);
    assert.deepEqual(connected(status, 'joystick'), []);
    await machine.insertCoin(gaming);

    // A socket keeps its player, whichever of two identical boards is in it.
    for (const sticks of [
      [first, second],
      [second, first],
    ]) {
      for (const [at, stick] of sticks.entries()) {
        await stick.plugIn(3 + at);
        await untilConnected(machine, 'joystick', at + 1);
      }
      for (const [at, stick] of sticks.entries()) await unplugHolding(machine, stick, at + 1);
    }
  } finally {
    for (const device of [first, second, gaming]) await device.unplug();
  }
  await withJaguar(machine, async (pad) => {
    await unplugHolding(machine, pad, 1);
    await pad.plugIn(4);
    await untilConnected(machine, 'serial', 1);
    await machine.insertCoin(pad);
  });
  await machine.keyboard.set('up', true);
  await machine.untilStatus('Up is held', ({ held }) => held.length === 1);
  await emulator.monitor.send('device_del', { id: 'keyboard' });
  await machine.untilStatus('nothing is held', ({ held }) => held.length === 0);
  await emulator.monitor.send('device_add', { driver: 'usb-kbd', id: 'keyboard', port: '1' });
  await untilConnected(machine, 'keyboard:', 1);
  await machine.insertCoin();
  return "Sticks, the pad and the keyboard were pulled out while held, and swapped. A keyboard's extra interfaces took no player.";
}

export async function games(machine: Machine) {
  const { keyboard, probe } = machine;
  const ids = (await probe.status()).games.map(({ id }) => id);
  for (const game of ids) {
    await machine.toGameSelect();
    await machine.insertCoin();
    await start(machine, keyboard, game);
    await delay(PLAY_SECONDS * 1000);
    for (const control of ['right', 'a', 'down', 'a']) {
      const before = await machine.look();
      await keyboard.press(control);
      await until(`${game} answers`, async () => !(await machine.look()).pixels.equals(before.pixels));
    }
    await delay(PLAY_SECONDS * 1000);
    await machine.photograph(game);
    assert.equal((await probe.status()).screen, 'game', `${game} has ended by itself.`);
  }
  await machine.toGameSelect();
  assert.equal((await probe.call('books')).lifetime.totals.failures, 0);
  return `${ids.join(', ')} started and answered, under default settings.`;
}
