import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import send from 'send';
import { Chromium } from '#cabinet/display/chromium.ts';
import { built } from '#cabinet/kernel/paths.ts';
import { scratchFolder } from '#tests/support/service.ts';
import { atRest, keyToPixel, median, STARTS, waitForBlank, waitForPicture } from './probe.ts';

const PAGES = fileURLToPath(new URL('baselines', import.meta.url));

/** Measures one of the pages in baselines/, in the same Chromium and with the same switches as the cabinet. */
export async function measureBaseline(screen, page) {
  const server = createServer((request, response) =>
    send(request, request.url === '/' ? `/${page}.html` : request.url, {
      root: request.url === '/phaser.js' ? built('stage') : PAGES,
    }).pipe(response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const showing = { url: `http://127.0.0.1:${server.address().port}/#start`, folder: scratchFolder(), window: false };
  const display = new Chromium();
  process.env.DISPLAY = screen.name;

  const starts = [];
  let figures;
  for (let run = 0; run <= STARTS; run++) {
    const start = performance.now();
    const browser = display.launch(display.locate(), showing);
    await waitForPicture(screen);
    // The first start makes the profile.
    if (run > 0) starts.push(performance.now() - start);
    if (run === STARTS) {
      await delay(3000);
      figures = { start: median(starts), key: await keyToPixel(screen), ...(await atRest(browser.child.pid)) };
    }
    await browser.stop();
    await waitForBlank(screen);
  }
  server.close();
  return figures;
}
