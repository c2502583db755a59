import assert from 'node:assert/strict';
import { setTimeout as delay } from 'node:timers/promises';
import { Random } from '#core/sdk/rules/random.ts';
import { until } from '#tests/e2e/system/kiosk.ts';
import { JAGUAR_BUTTONS } from '#tests/support/serial-pad.ts';
import { startPanel } from './panel.ts';

const STICK = ['up', 'down', 'left', 'right'];
/** Each round is played by another kind of person. */
const TEMPERAMENTS = [
  [...JAGUAR_BUTTONS, 'start1', 'start2'],
  [...STICK, ...STICK, 'a', 'a', 'a', 'a', 'c'],
  [...STICK, ...STICK, 'a', 'a', 'a', 'b', 'b', 'c', 'pause', 'option', 'start1', 'start2'],
];
const PRESSES_AFTERWARDS = 40;
const PRESSES_PER_LOOK = 5;
const LONGEST_GAP_MS = 60;

async function mash({ pads, look }, random, presses, seen) {
  const buttons = random.pick(TEMPERAMENTS);
  for (let press = 1; press <= presses; press++) {
    const [pad, button] = [random.pick(pads), random.pick(buttons)];
    pad.press(button);
    // One press in ten stays down until that button is next pressed.
    if (!random.chance(0.1)) pad.release(button);
    await delay(random.float() * LONGEST_GAP_MS);
    if (press % PRESSES_PER_LOOK > 0) continue;
    const { screen, title } = await look();
    assert.notEqual(screen, 'operator');
    seen.screens.add(screen);
    seen.pages.add(`${screen} ${title}`);
  }
  for (const pad of pads) pad.release(...buttons);
}

/** Two players press at random, in free play and for coins. After each round there must be a way back to game select. */
export default async function presses(seconds, seed, progress = (_text) => {}) {
  const random = new Random(seed);
  const panel = await startPanel({ attract: { slideSeconds: 1 } });
  const { call } = panel.service;
  const seen = { screens: new Set(), pages: new Set() };
  const end = performance.now() + seconds * 1000;
  let total = 0;
  try {
    for (let round = 1; performance.now() < end; round++) {
      await call.setSetting('coins.freePlay', round % 2 === 1);
      for (let coins = random.pick([0, 2, 6]); coins > 0; coins--) panel.pads[0].tap('coin1');
      if (round % 4 === 3) await panel.playNextGame();
      const count = Math.min(random.pick([50, 150, 600]), seconds * 20);
      await mash(panel, random, count, seen);
      await panel.backToSelect('name', 'scores');
      await mash(panel, random, PRESSES_AFTERWARDS, seen);
      total += count + PRESSES_AFTERWARDS;
      await until(async () => (await panel.status()).held.length === 0, 'every button to come up');
      await panel.backToSelect();
      await panel.assertNoErrors();
      if (round % 4 > 0) continue;
      await call.setSetting('attract.menuIdleSeconds', 1);
      await panel.waitForScreen('attract');
      await call.resetSettings('attract.menuIdleSeconds');
      seen.screens.add('attract');
      // Into a demo, at times.
      await delay(random.float() * 8000);
      progress(`${total} presses`);
    }
    const games = (await call.books()).lifetime.games.map(({ id, totals }) => `${id} ${totals.plays}`);
    const where = `${[...seen.screens].sort().join(', ')} (${seen.pages.size} pages)`;
    return `${total} presses in ${seconds} s on ${where}; plays: ${games.join(', ')}; no error or dead end`;
  } finally {
    await panel.close();
  }
}
