import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { Random } from '#core/sdk/rules/random.ts';
import { script } from '#tests/e2e/system/kiosk.ts';
import { driverOf } from '#tests/support/cabinet.ts';
import { startService } from '#tests/support/service.ts';
import { waitFor } from './probe.ts';
import { openScreen } from './screen.ts';

const MASH_MS = 20_000;
const REFRESH_MS = 1000 / 60;
const CONTROLS = ['up', 'down', 'left', 'right', 'a', 'a'];

const RECORD_FRAMES = `new Promise((done) => {
  const times = [];
  const note = (time) => (times.push(time) && time - times[0] < ${MASH_MS} ? requestAnimationFrame(note) : done(times));
  requestAnimationFrame(note);
})`;

/** The percentage of refreshes that the game missed while two players each pressed about twelve times a second. */
export async function measureLateFrames() {
  const screen = await openScreen(1920, 1080);
  const debuggable = script('chromium', 'exec chromium --remote-debugging-port=0 "$@"');
  const service = await startService({
    args: ['--display', 'chromium'],
    env: { DISPLAY: screen.name, UPRIGHT_CHROMIUM: debuggable },
  });
  await waitFor(async () => (await service.call.status()).screen === 'attract', 50);
  const [port] = readFileSync(join(service.data, 'display', 'chromium', 'DevToolsActivePort'), 'utf8').split('\n');
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  try {
    const cabinet = driverOf(browser.contexts()[0].pages()[0]);
    await cabinet.play('tautology', { players: 2 });
    await delay(3000);
    const random = new Random(1);
    const until = performance.now() + MASH_MS;
    const mash = async (prefix) => {
      while (performance.now() < until) {
        await screen.tap(prefix + random.pick(CONTROLS));
        await delay(random.int(20, 80));
      }
    };
    const [times] = await Promise.all([cabinet.stage().evaluate(RECORD_FRAMES), mash(''), mash('p2.')]);
    const gaps = times.slice(1).map((time, index) => Math.round((time - times[index]) / REFRESH_MS));
    return (100 * gaps.filter((refreshes) => refreshes > 1).length) / gaps.length;
  } finally {
    await browser.close();
    await service.stop();
    await screen.close();
  }
}
