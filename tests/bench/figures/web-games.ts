import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pageOf, webGame } from '#tests/e2e/web/pages.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';
import { measureBaseline } from '../baselines.ts';
import { keyToPixel, waitFor } from '../probe.ts';
import { openScreen } from '../screen.ts';

const PAGE = readFileSync(new URL('../baselines/web-game.html', import.meta.url), 'utf8');
const COUNT_MS = 10_000;
const SETTLE_MS = 3000;
/** The game, without the button bar. */
const PICTURE = [0.2, 0, 0.8, 0.92];
const FRAME_RATE = `new Promise((done) => {
  const start = performance.now();
  let frames = 0;
  const count = () =>
    performance.now() - start < ${COUNT_MS} ? ++frames && requestAnimationFrame(count) : done((1000 * frames) / ${COUNT_MS});
  requestAnimationFrame(count);
})`;

const game = () => webGame('web-game', { 'index.html': PAGE });

async function keyToPixelInCabinet(screen) {
  const data = scratchFolder();
  cpSync(game(), join(data, 'plugins', 'web-game'), { recursive: true });
  const service = await startService({ data, args: ['--display', 'chromium'], env: { DISPLAY: screen.name } });
  const reach = async (name) => {
    await waitFor(async () => (await service.call.status()).screen === name, 50);
    await delay(SETTLE_MS);
  };
  try {
    for (const { id } of (await service.call.status()).games)
      await service.call.setSetting(`games.${id}.enabled`, id === 'web-game');
    for (const name of ['attract', 'select', 'setup']) {
      await reach(name);
      await screen.tap('a');
    }
    await reach('game');
    return await keyToPixel(screen, undefined, PICTURE);
  } finally {
    await service.stop();
  }
}

async function frameRates() {
  const [width, height] = [1920, 1080];
  const cabinet = await startCabinet({ size: [width, height], games: [game()] });
  try {
    await cabinet.play('web-game');
    await delay(SETTLE_MS);
    const inCabinet = await pageOf(cabinet).evaluate(FRAME_RATE);
    await cabinet.page.goto('about:blank');
    await cabinet.page.setContent(PAGE);
    await delay(SETTLE_MS);
    return { inCabinet, alone: await cabinet.page.evaluate(FRAME_RATE) };
  } finally {
    await cabinet.close();
  }
}

export default async function webGames() {
  const screen = await openScreen(1280, 720);
  const { key: alone } = await measureBaseline(screen, 'web-game');
  const key = await keyToPixelInCabinet(screen).finally(() => screen.close());
  const rates = await frameRates();
  return [
    {
      measure: 'A web game: key to pixel, p50, beyond the same page alone',
      value: key - alone,
      unit: `ms (${key.toFixed(1)} against ${alone.toFixed(1)})`,
      atMost: 2,
    },
    {
      measure: 'A web game: frame rate at 1920x1080, against the same page alone',
      value: (100 * rates.inCabinet) / rates.alone,
      unit: `% (${rates.inCabinet.toFixed(1)} against ${rates.alone.toFixed(1)} frames/s)`,
      atLeast: 97,
    },
  ];
}
