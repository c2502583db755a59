import { setTimeout as delay } from 'node:timers/promises';
import { scratchFolder, startService } from '#tests/support/service.ts';
import { atRest, keyToPixel, median, STARTS, waitFor, waitForBlank, waitForPicture } from './probe.ts';

/** Menus leave this corner alone, and every game paints it. */
const CORNER = [0, 0.3, 0.025, 0.6];
/** The middle of a game, away from its clocks. */
const BOARD = [0.2, 0, 0.8, 0.92];
const LAUNCHES = 5;
/** How long a quick player looks at a screen. */
const GLANCE_MS = 1200;
const DOUBLE_PRESS_MS = 200;

const waitForScreen = (service, name, everyMs) =>
  waitFor(async () => (await service.call.status()).screen === name, everyMs);

async function timeStarts(screen, start) {
  const times = [];
  for (let run = 0; run <= STARTS; run++) {
    const from = performance.now();
    const [service] = await Promise.all([start(), waitForPicture(screen)]);
    screen.key('a', true);
    await waitForScreen(service, 'select', 2);
    if (run > 0) times.push(performance.now() - from);
    screen.key('a', false);
    await service.stop();
    await waitForBlank(screen);
  }
  return median(times);
}

/** Measures `upright start` from outside, by keys and pixels. Its status only tells when to go on. */
export async function measureCabinet(screen) {
  const data = scratchFolder();
  const start = () => startService({ data, args: ['--display', 'chromium'], env: { DISPLAY: screen.name } });
  const startTime = await timeStarts(screen, start);

  const service = await start();
  const reach = async (name) => {
    await waitForScreen(service, name, 50);
    await delay(GLANCE_MS);
  };
  const tap = async (...controls) => {
    for (const control of controls) {
      await screen.tap(control);
      await delay(100);
    }
  };
  const still = async (controls, region) => ({
    key: await keyToPixel(screen, controls, region),
    ...(await atRest(service.child.pid)),
  });
  const leaveGame = async () => {
    await tap('option', 'down', 'a');
    await reach('select');
  };
  const launch = async (lookMs) => {
    await screen.tap('start');
    await Promise.all([waitForScreen(service, 'setup', 20), delay(lookMs)]);
    const took = await screen.timePress('a', CORNER, 5000);
    await reach('game');
    return took;
  };
  const timeLaunches = async (lookMs) => {
    const times = [];
    while (times.length < LAUNCHES) {
      times.push(await launch(lookMs));
      await leaveGame();
    }
    return median(times);
  };

  try {
    await reach('attract');
    await delay(1000);
    const attract = await atRest(service.child.pid);
    await tap('a');
    await reach('select');
    const menus = { 'game select': await still() };
    await tap('test');
    await reach('operator');
    menus['the operator menu'] = await still(['down', 'up']);
    await tap('b');
    await reach('select');

    const games = {};
    for (const { id } of (await service.call.status()).games) {
      games[id] = { launch: await timeLaunches(GLANCE_MS), hurriedLaunch: await timeLaunches(DOUBLE_PRESS_MS) };
      await launch(GLANCE_MS);
      Object.assign(games[id], await still(undefined, BOARD));
      await leaveGame();
      await tap('right');
    }
    return { start: startTime, attract, menus, games };
  } finally {
    await service.stop();
  }
}
