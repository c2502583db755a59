import { createNanoEvents } from 'nanoevents';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { Launcher } from '#cabinet/display/launcher.ts';
import { Supervisor } from '#cabinet/display/supervisor.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { scratchFolder } from '#tests/support/service.ts';

vi.mock('node:timers/promises', () => ({ setTimeout: (ms) => new Promise((done) => setTimeout(done, ms)) }));
vi.mock('node:os', async (original) => ({ ...(await original()), loadavg: () => [0] }));
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  vi.spyOn(console, 'error').mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

const pass = (seconds) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** Two displays that connect at once, and crash or hang when told to. */
function supervise(data = new DataFolder(scratchFolder()), slowness = 1) {
  const rig = { data, launches: [], hung: false, crash: () => {} };
  const status = () => (rig.hung ? new Promise(() => {}) : Promise.resolve({}));
  const screen = { events: createNanoEvents(), page: { status, slowness: async () => slowness } };
  const display = (name) => ({
    name,
    locate: () => name,
    launch() {
      rig.launches.push(name);
      rig.hung = false;
      const ended = new Promise((resolve) => {
        rig.crash = () => resolve(false);
      });
      return { ended, ping: async () => {}, stop: async () => rig.crash(), lastWords: '' };
    },
  });
  const launcher = new Launcher([display('electron'), display('chromium')], data, {});
  const [downloads, settings] = [{ async fetchIfNone() {}, stop() {} }, { current: { system: { stallSeconds: 2 } } }];
  const quiet = { raise() {}, error() {} };
  const supervisor = new Supervisor(launcher, downloads, {}, screen, settings, {}, quiet, quiet);
  supervisor.start();
  onTestFinished(() => supervisor.stop());
  return rig;
}

async function crashAfter(rig, ...lives) {
  for (const seconds of lives) {
    await pass(seconds);
    rig.crash();
  }
  await pass(2);
}

test('a display that fails three times gives way, and the one that then works is kept for the next start', async () => {
  const rig = supervise();
  await crashAfter(rig, 3, 60, 60);
  expect(rig.launches).toEqual(['electron', 'electron', 'electron', 'chromium']);
  await pass(15);
  const next = supervise(rig.data);
  await pass(1);
  expect(next.launches).toEqual(['chromium']);
});

test('failures that are far apart do not add up', async () => {
  const rig = supervise();
  await crashAfter(rig, 700, 700, 700);
  expect(rig.launches).toEqual(Array(4).fill('electron'));
});

test.each([
  [1, 2],
  [12, 24],
])('a page that is %i times slower than normal may be silent for %i s', async (slowness, seconds) => {
  const rig = supervise(undefined, slowness);
  await pass(3.1);
  rig.hung = true;
  await pass(seconds - 1.5);
  expect(rig.launches).toHaveLength(1);
  await pass(2);
  expect(rig.launches).toHaveLength(2);
});
