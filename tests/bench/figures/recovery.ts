import { setTimeout as delay } from 'node:timers/promises';
import { MISHAPS, recoverFrom, startKiosk } from '#tests/e2e/system/kiosk.ts';

const STEADY_MS = 2000;

export default async function recovery() {
  const figures = [];
  for (const mishap of Object.keys(MISHAPS)) {
    const kiosk = await startKiosk({ settings: { system: {} } });
    try {
      await delay(STEADY_MS);
      const start = performance.now();
      await recoverFrom(mishap, kiosk);
      figures.push({
        measure: `Back after ${mishap}`,
        value: (performance.now() - start) / 1000,
        unit: 's',
        atMost: 5,
      });
    } finally {
      await kiosk.close();
    }
  }
  return figures;
}
