import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Downloads } from '#cabinet/display/downloads.ts';
import { Electron } from '#cabinet/display/electron.ts';
import { sandboxObstacle } from '#cabinet/display/electron-sandbox.ts';
import { Log } from '#cabinet/kernel/log.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { commandLineOf, script } from '#tests/e2e/system/kiosk.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

/** Stand-ins only: with this variable set, Electron is never downloaded. */
async function startWith({ electron = null, chromium = null, DISPLAY = ':unused' }) {
  const env = {
    DISPLAY,
    WAYLAND_DISPLAY: '',
    ELECTRON_OVERRIDE_DIST_PATH: electron ? dirname(script('electron', electron)) : scratchFolder(),
    UPRIGHT_CHROMIUM: chromium ? script('chromium', chromium) : 'no-such-browser',
  };
  const service = await startService({ args: ['--display', 'auto'], env });
  onTestFinished(() => service.stop());
  return service;
}

const linesOf = (file) => (existsSync(file) ? readFileSync(file, 'utf8').trim().split('\n') : []);

test('with no screen, or no display, it prints the address and says what to do', async () => {
  const [headless, bare] = await Promise.all([startWith({ DISPLAY: '', chromium: 'exit 1' }), startWith({})]);
  await expect.poll(headless.output).toContain('There is no screen. Open the address');
  await expect.poll(bare.output).toMatch(/No display was found.*apt-get install chromium/s);
});

test('a Chromium that was asked for and is missing is an error', async () => {
  const env = { DISPLAY: ':unused', UPRIGHT_CHROMIUM: 'no-such-browser' };
  const ended = await upright(['start', '--display', 'chromium', '--port', '0', '--data', scratchFolder()], { env });
  expect(ended).toMatchObject({ code: 1, stderr: expect.stringContaining('chromium display was not found') });
});

test('auto tries Electron, then Chromium, keeps trying, and tells the operator', async () => {
  const tries = join(scratchFolder(), 'tries');
  const { call } = await startWith({
    electron: `echo electron >> ${tries}; echo no sandbox >&2; exit 1`,
    chromium: `echo chromium >> ${tries}; exit 1`,
  });
  await expect.poll(() => linesOf(tries).slice(0, 4)).toEqual(['electron', 'chromium', 'electron', 'chromium']);
  expect((await call.status()).alerts).toEqual([expect.stringContaining('failed several times')]);
  expect((await call.recentErrors()).at(-1).message).toBe('The electron display crashed before it connected');
});

test('Electron gets its main file, the secret outside its command line, and a channel that closes with the service', async () => {
  const seen = join(scratchFolder(), 'seen');
  const service = await startWith({ electron: `printf '%s\\n' $$ "$1" "$UPRIGHT_SHOWING" > ${seen}; read -r _ <&3` });
  await expect.poll(() => linesOf(seen)).toHaveLength(3);
  const [pid, main, showing] = linesOf(seen);
  expect(readFileSync(main, 'utf8')).toContain('BrowserWindow');
  expect(JSON.parse(showing)).toMatchObject({ url: service.url.href, window: false });
  expect(commandLineOf(pid)).toContain('--site-per-process');
  expect(commandLineOf(pid)).not.toContain(service.url.hash.slice(1));
  await service.stop('SIGKILL');
  await expect.poll(() => commandLineOf(pid)).toBe('');
});

/** Electron's package, with an installer that needs a dependency and unpacks beside itself, as the real one does. */
function electronPackage() {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'node_modules'));
  const files = {
    'package.json': '{ "version": "45.0.0" }',
    'checksums.json': '{ "electron-v45.0.0-linux-x64.zip": "" }',
    'node_modules/unpack.js': `const fs = require('fs'); fs.mkdirSync('dist'); fs.writeFileSync('dist/app', ''); fs.writeFileSync('path.txt', 'app')`,
    'install.js': "process.chdir(__dirname); require('unpack')",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('Electron is downloaded only when there is no other display, and not into its package', async () => {
  vi.spyOn(console, 'log').mockImplementation(() => {});
  const [folder, cache] = [electronPackage(), scratchFolder()];
  const [electron, before] = [new Electron(folder, cache, 'linux-x64'), readdirSync(folder)];
  const downloads = new Downloads(new Log(new DataFolder(scratchFolder())));
  await downloads.fetchIfNone([electron, { locate: () => '/usr/bin/chromium' }]);
  expect(readdirSync(cache)).toEqual([]);

  await downloads.fetchIfNone([electron, { locate: () => null }]);
  expect(electron.locate()).toBe(join(cache, 'electron-v45.0.0-linux-x64', 'dist', 'app'));
  expect(readdirSync(folder)).toEqual(before);
});

test('where Electron has no build, it says so and downloads nothing', () => {
  const electron = new Electron(undefined, scratchFolder(), 'linux-arm');
  expect(electron.remedy).toBe('Electron has no build for linux-arm. Use Chromium.');
  expect(electron.fetch()).toBeNull();
  expect(new Electron(undefined, scratchFolder(), 'linux-arm64').remedy).toContain('downloads it');
});

test("a kernel that would stop Electron's sandbox is noticed", () => {
  const [kernel, helper] = [scratchFolder(), script('chrome-sandbox', '')];
  const obstacle = (user) => sandboxObstacle(join(dirname(helper), 'electron'), kernel, user);
  expect(obstacle(1000)).toBeNull();
  writeFileSync(join(kernel, 'apparmor_restrict_unprivileged_userns'), '1\n');
  expect(obstacle(1000)).toContain(`chmod 4755 ${helper}`);
  expect(obstacle(0)).toBeNull();
});
