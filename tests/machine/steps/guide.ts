import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import type { Machine } from '../machine.ts';

const HOLD_MS = 6000;
const STICK = ['up', 'down', 'left', 'right'];

async function hold({ keyboard }: Machine, control: string, done: () => Promise<unknown>) {
  await keyboard.set(control, true);
  await done().finally(() => keyboard.set(control, false));
}

/** For a step that runs without the guide's. */
export async function readyForCoins(machine: Machine) {
  if (/any button to begin/i.test(await (await machine.look()).read())) await hold(machine, 'a', () => delay(HOLD_MS));
  await machine.set('coins.freePlay', false);
}

export async function guide(machine: Machine) {
  const { keyboard } = machine;
  const answer = async (question: RegExp, ...controls: string[]) => {
    await machine.untilText(question);
    await keyboard.press(...controls);
  };
  await machine.photograph('guide');
  await answer(/any button to begin/i, 'a');
  // A button that is taken, pressed twice, passes over buttons D to H.
  await answer(/Push the stick/i, ...STICK, 'a', 'b', 'c', 'c', 'c', 'start', 'p', 'option');
  await answer(/Inside the door/i, 'test', 'service', 'coin');
  await answer(/all four ways/i, ...STICK, 'a', 'b');
  await hold(machine, 'test', () => machine.untilText(/Pay to play/i));
  for (const row of [/Pay to play/, /Continue/i, /Choose a PIN/]) await machine.choose(row);
  for (const _ of ['typed', 'repeated']) await keyboard.press('a', 'a', 'right', 'a', 'a', 'start');
  await answer(/Finish/i, 'a');
  await machine.untilScreen('attract');

  await machine.toGameSelect();
  await machine.insertCoin();
  const picture = await machine.photograph('after-guide');
  const bar = await picture.read({ left: 0, top: picture.height - 64, width: picture.width, height: 64 });
  assert.doesNotMatch(bar, /Ctrl|Alt|Space/);
  return `The panel, a price and a PIN were set by the panel alone. The button bar says: ${bar}`;
}
