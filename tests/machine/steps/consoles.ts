import assert from 'node:assert/strict';
import type { Machine } from '../machine.ts';
import { until } from '../until.ts';

const CHORDS = [
  ...[1, 3, 6, 7, 12].flatMap((number) => [`ctrl alt f${number}`, `alt f${number}`]),
  ...['alt f4', 'alt tab', 'alt left', 'alt spc', 'meta_l ret', 'meta_l shift e', 'f11', 'f12', 'ctrl alt backspace'],
  ...['ctrl alt t', 'ctrl shift i', 'ctrl shift q', 'ctrl w', 'ctrl n', 'ctrl t', 'ctrl o', 'ctrl l', 'ctrl c'],
  ...['r', 'k', 'e', 'b'].map((key) => `alt print ${key}`),
  ...Array(9).fill('ctrl alt delete'),
  'power',
];
const PROGRAMS =
  'echo $(cat /sys/class/tty/tty0/active /proc/sys/kernel/random/boot_id; pgrep -x sway; pgrep -o chromium)';

async function mash({ keyboard, probe }: Machine) {
  const before = await probe.run(PROGRAMS);
  for (const chord of CHORDS) await keyboard.chord(...chord.split(' '));
  await keyboard.press('shift');
  assert.equal(await probe.run(PROGRAMS), before, 'The console, the boot or the display has changed.');
  assert.equal((await probe.attempt('pgrep "getty|login$|sulogin"')).output, '');
}

export async function consoles(machine: Machine) {
  const { probe } = machine;
  for (const takeOver of ['none', 'auto']) {
    await machine.set('input.takeOver', takeOver);
    const isTaken = ({ devices }) => devices.some(({ id, connected }) => connected && id.startsWith('keyboard:'));
    await machine.untilStatus(`takeOver is ${takeOver}`, (status) => isTaken(status) === (takeOver === 'auto'));
    await mash(machine);
    await machine.toGameSelect();
    await machine.insertCoin();
  }
  const windows = await probe.run('swaymsg --socket /run/user/*/upright-sway.sock --type get_tree');
  assert.equal(windows.match(/"pid"/g).length, 1);
  return `${CHORDS.length} keys and chords changed nothing, whether the service or the compositor had the keyboard.`;
}

/** A compositor that ends at every start. */
export async function compositor(machine: Machine) {
  const { probe } = machine;
  const before = (await probe.status()).credits;
  await probe.run(`printf '#!/bin/sh\necho Unable to open the graphics card >&2\n' >/run/sway && chmod +x /run/sway &&
    install /run/sway /usr/local/bin/sway && kill -KILL $(pgrep -x sway)`);
  try {
    await machine.untilText(/Out of order.*graphics card/i);
    await machine.photograph('out-of-order');
    await probe.run('journalctl --unit upright --grep "Unable to open the graphics card"');
    await machine.keyboard.press('coin');
  } finally {
    await probe.run('rm /usr/local/bin/sway');
  }
  await machine.comeUp();
  await until('the coin shows', () => machine.untilCredits(before + 1));
  return 'The screen and the journal said why. The cabinet came back by itself, with a coin put in meanwhile.';
}
