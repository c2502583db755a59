import { launchBrowser } from '#tests/support/cabinet.ts';
import { startService } from '#tests/support/service.ts';
import { median } from './probe.ts';

const STARTS = 7;

/**
 * How many times longer one cabinet takes than another, from the command to the first screen, in a browser that is
 * open already. Each is given as options for `startService`.
 */
export async function startUpRatio(one, other) {
  const browser = await launchBrowser();
  const times = new Map([other, one].map((options) => [options, []]));
  for (let run = 0; run < STARTS; run++) {
    for (const [options, samples] of times) {
      const page = await browser.newPage();
      const start = performance.now();
      const service = await startService(options);
      await page.goto(service.url.href);
      await page.waitForFunction(() => document.querySelector('main') !== null, null, { polling: 5 });
      samples.push(performance.now() - start);
      await Promise.all([page.close(), service.stop()]);
    }
  }
  await browser.close();
  return median(times.get(one)) / median(times.get(other));
}
