import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { DOUBLE_PRESS_MS } from '#core/input/double-press.ts';
import { startKiosk, until } from '#tests/e2e/system/kiosk.ts';
import { JaguarPad } from '#tests/support/serial-pad.ts';

const MOST_STEPS_OUT = 60;
const STEP_PATIENCE_MS = 5000;

/** What a person who wants to leave would press, on each screen. */
const WAY_OUT = { attract: 'a', setup: 'b', game: 'option', name: 'start1', scores: 'b' };
/** These rows lead out of questions at which B means "stay". */
const EXIT_ROW = /^(quit|yes)$/;

const LOOK = `({
  screen: document.querySelector('main').dataset.screen,
  title: document.querySelector('main h2')?.textContent ?? '',
  rows: [...document.querySelectorAll('.row')].map((row) => row.dataset.row),
  focus: document.querySelector('.row.focus')?.dataset.row,
  selected: document.querySelector('.select')?.dataset.game,
  prompts: [...document.querySelectorAll('.name-pad')].map((pad) => pad.className),
  settling: document.querySelector('.settling') !== null,
})`;

/** A kiosk with a serial pad for each of two players. */
export async function startPanel(settings = {}) {
  const pads = [await JaguarPad.plugIn(), await JaguarPad.plugIn()];
  const kiosk = await startKiosk({ settings, args: pads.flatMap(({ option }) => ['--serial', option]) });
  const connected = async () =>
    (await kiosk.status()).devices.filter(({ kind, connected }) => kind === 'serial' && connected);
  await until(async () => (await connected()).length === pads.length);

  let lastButton;
  const panel = {
    ...kiosk,
    pads,
    look: () => kiosk.evaluate(LOOK),
    /** Presses a button, and waits a while for the screen to change. */
    async step(button) {
      if (button === lastButton) await delay(DOUBLE_PRESS_MS);
      lastButton = button;
      const before = JSON.stringify(await panel.look());
      pads[0].tap(button);
      const start = performance.now();
      while (performance.now() - start < STEP_PATIENCE_MS && JSON.stringify(await panel.look()) === before)
        await delay(10);
    },
    /** Stops early at any of the screens named. Throws at a dead end. */
    async backToSelect(...stops) {
      for (
        let steps = 0, seen = await panel.look();
        seen.screen !== 'select' || seen.settling;
        seen = await panel.look()
      ) {
        assert.ok(steps++ < MOST_STEPS_OUT, `There is no way out of ${JSON.stringify(seen)}`);
        if (stops.includes(seen.screen) && !seen.settling) return;
        const exit = seen.rows.find((id) => EXIT_ROW.test(id));
        if (seen.settling) await until(async () => !(await panel.look()).settling);
        else if (exit) await panel.step(seen.focus === exit ? 'a' : 'up');
        else await panel.step(WAY_OUT[seen.screen] ?? 'b');
      }
    },
    /** From game select. */
    async playNextGame() {
      const { selected } = await panel.look();
      pads[0].tap('right');
      await until(async () => (await panel.look()).selected !== selected, 'the next game');
      pads[0].tap('a');
      await kiosk.waitForScreen('setup');
      pads[0].tap('start1');
      await until(() => kiosk.has('.playing'), 'the game to start');
    },
    async assertNoErrors() {
      assert.deepEqual(await kiosk.service.call.recentErrors(), []);
      const log = join(kiosk.service.data, 'logs', 'upright.log');
      assert.doesNotMatch(existsSync(log) ? readFileSync(log, 'utf8') : '', /^.*failed.*$/m);
    },
    async close() {
      await kiosk.close();
      await Promise.all(pads.map((pad) => pad.close()));
    },
  };
  return panel;
}
