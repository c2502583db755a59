import { setTimeout as delay } from 'node:timers/promises';
import { startCabinet } from '#tests/support/cabinet.ts';
import { withManyGames } from '#tests/support/many-games.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';
import { startUpRatio } from '../start-up.ts';

const GAMES = 45_000;
const HOLD_MS = 8000;
const REFRESH_MS = 1000 / 60;

const RECORD_FRAMES = `new Promise((done) => {
  const [times, games] = [[], new Set()];
  let blank = 0;
  const note = (time) => {
    const { game } = document.querySelector('.select').dataset;
    if (game) games.add(game);
    else blank++;
    if (times.push(time) && time - times[0] < ${HOLD_MS}) requestAnimationFrame(note);
    else done({ times, blank, passed: games.size });
  };
  requestAnimationFrame(note);
})`;

async function startUp() {
  const [few, many] = [0, GAMES].map((count) => ({ data: scratchFolder(), ...withManyGames(count) }));
  await (await startService(few)).stop();
  const begun = performance.now();
  const first = await startService(many);
  await first.call.listGames();
  const indexing = performance.now() - begun;
  await first.stop();

  const ratio = await startUpRatio(many, few);
  return [
    { measure: 'Start-up with 45,000 more games', value: ratio, unit: 'x', atMost: 1.1 },
    { measure: 'Indexing and listing 45,000 new games, once', value: indexing, unit: 'ms' },
  ];
}

/** Holds the stick to the right in game select, at 1920x1080 without a GPU. */
async function scrolling() {
  const cabinet = await startCabinet({ size: [1920, 1080], ...withManyGames(GAMES) });
  try {
    await cabinet.press('a');
    await cabinet.waitForScreen('select');
    // The next stage warms meanwhile.
    await delay(2000);
    await cabinet.page.keyboard.down('ArrowRight');
    const { times, blank, passed } = await cabinet.page.evaluate<{ times: number[]; blank: number; passed: number }>(
      RECORD_FRAMES,
    );
    const gaps = times.slice(1).map((time, index) => time - times[index]);
    const late = gaps.filter((gap) => Math.round(gap / REFRESH_MS) > 1);
    const measure = 'Scrolling through 45,000 games';
    return [
      { measure, value: (1000 * passed) / HOLD_MS, unit: 'games/s' },
      { measure: `${measure}: late frames`, value: (100 * late.length) / gaps.length, unit: '%', atMost: 1 },
      { measure: `${measure}: frames that waited for the service`, value: blank, unit: 'frames', atMost: 0 },
    ];
  } finally {
    await cabinet.close();
  }
}

export default async () => [...(await startUp()), ...(await scrolling())];
