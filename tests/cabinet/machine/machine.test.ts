import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, upright } from '#tests/support/service.ts';

const UNIT = 'etc/systemd/system/upright.service';
const filesIn = (root) =>
  readdirSync(root, { recursive: true, withFileTypes: true }).filter((one) => !one.isDirectory());
const install = (root, ...args) =>
  upright(['install-service', '--root', root, ...args], { env: { SUDO_USER: 'root' } });

function put(root, path, text = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

test('install-service writes an enabled unit that systemd accepts, and undoes it', async () => {
  const root = scratchFolder();
  expect(await install(root, '--data', '/srv/50% "off" $HOME', '--serial', 'jaguar:/dev/ttyUSB0')).toMatchObject({
    code: 0,
  });
  const unit = readFileSync(join(root, UNIT), 'utf8');
  expect(unit).toContain('start --data "/srv/50%% \\"off\\" $$HOME" --serial jaguar:/dev/ttyUSB0\n');
  expect(unit).toMatch(/^User=upright$/m);
  expect(readlinkSync(join(root, 'etc/systemd/system/multi-user.target.wants/upright.service'))).toBe(`/${UNIT}`);
  expect(execFileSync('sh', ['-c', 'systemd-analyze verify "$0" 2>&1', join(root, UNIT)]).toString()).not.toContain(
    'upright',
  );
  await install(root, '--undo');
  expect(filesIn(root)).toEqual([]);
});

test('on a desktop the splash screen ends at every boot, and undoing brings the desktop back', async () => {
  const root = scratchFolder();
  const units = join(root, 'etc/systemd/system');
  const service = (more) => `[Unit]\n${more}\n[Service]\nExecStart=true\n`;
  put(units, 'plymouth-quit.service', service(''));
  put(units, 'display-manager.service', service('Conflicts=plymouth-quit.service'));
  put(units, 'multi-user.target.d/splash.conf', '[Unit]\nWants=plymouth-quit.service\n');
  const desktop = '/lib/systemd/system/graphical.target';
  symlinkSync(desktop, join(units, 'default.target'));
  for (const _ of [1, 2]) await install(root);

  // systemd's order of work differs from run to run. It does not try a boot as root.
  const asNobody = process.getuid() === 0 ? 'setpriv --reuid 65534 --regid 65534 --clear-groups' : '';
  const copy = 'units=$(mktemp -d) && cp -a "$0/." $units && chmod -R a+rX $units';
  const boot = `SYSTEMD_UNIT_PATH=$units: ${asNobody} /lib/systemd/systemd --test --system 2>&1 | grep 'Action:'`;
  for (let boots = 0; boots < 5; boots++) {
    const jobs = execFileSync('sh', ['-c', `${copy} && ${boot}; rm -r $units`, units], { encoding: 'utf8' });
    for (const unit of ['plymouth-quit', 'upright', 'upright-seat']) expect(jobs).toContain(`${unit}.service -> start`);
    expect(jobs).not.toContain('display-manager.service -> start');
  }
  await install(root, '--undo');
  expect(readlinkSync(join(units, 'default.target'))).toBe(desktop);
});

test('--renew writes the files as they were asked for', async () => {
  const root = scratchFolder();
  await install(root, '--user', 'nobody', '--port', '8000');
  const unit = readFileSync(join(root, UNIT), 'utf8');
  put(root, UNIT, 'out of date');
  await install(root, '--renew');
  expect(readFileSync(join(root, UNIT), 'utf8')).toBe(unit);
});

test('the compositor falls back to software, and says so if that ends too', () => {
  const programs = scratchFolder();
  const show = (sway) => {
    writeFileSync(join(programs, 'sway'), `#!/bin/sh\n${sway}\n`, { mode: 0o755 });
    const env = { PATH: `${programs}:/usr/bin:/bin`, XDG_RUNTIME_DIR: programs };
    return spawnSync('dist/session/compositor', ['--', 'printenv', 'DISPLAY'], { env, encoding: 'utf8' });
  };
  expect(show('[ "$WLR_RENDERER" = pixman ] && echo :7')).toMatchObject({ status: 0, stdout: ':7\n' });
  expect(show('echo No GPU >&2')).toMatchObject({ status: 1, stderr: expect.stringMatching(/No GPU\n.*sway, ended/) });
});

test('a dry run prints the files and writes none, and what could not boot is refused', async () => {
  const root = scratchFolder();
  const [dry, asRoot, badPad] = await Promise.all([
    install(root, '--dry-run', '--user', 'nobody'),
    install(root, '--user', 'root'),
    install(root, '--serial', '/dev/ttyUSB0'),
  ]);
  expect(dry.stdout).toMatch(/^User=nobody$/m);
  expect(dry.stdout).not.toContain('sysusers');
  expect(asRoot).toMatchObject({ code: 1, stderr: expect.stringContaining('must not run as root') });
  expect(badPad).toMatchObject({ code: 1, stderr: expect.stringContaining('write PROTOCOL:PATH') });
  expect(filesIn(root)).toEqual([]);
});

test('doctor passes a machine that has everything', async () => {
  const root = scratchFolder();
  for (const node of ['dri/renderD128', 'snd/pcmC0D0p', 'input/event0', 'ttyUSB0']) put(root, `dev/${node}`);
  const env = { UPRIGHT_DEVICE_ROOT: root, DISPLAY: ':unused' };
  const { code, stdout } = await upright(['doctor', '--data', scratchFolder()], { env });
  expect(code).toBe(0);
  expect(stdout).not.toMatch(/warning|problem/);
  for (const found of ['renderD128', 'pcmC0D0p', 'dev/input', 'ttyUSB0', 'tautology']) expect(stdout).toContain(found);
});

test("doctor warns of a Raspberry Pi's HDMI sound until there is a sound server", async () => {
  const [root, programs, data] = [scratchFolder(), scratchFolder(), scratchFolder()];
  put(root, 'dev/snd/pcmC0D0p');
  put(root, 'sys/class/sound/card0/id', 'vc4hdmi0\n');
  const doctor = () => upright(['doctor', '--data', data], { env: { UPRIGHT_DEVICE_ROOT: root, PATH: programs } });
  expect((await doctor()).stdout).toMatch(/warning +HDMI sound.*\n.*pipewire-audio/);
  writeFileSync(join(programs, 'pipewire-pulse'), '', { mode: 0o755 });
  expect((await doctor()).stdout).not.toContain('pipewire-audio');
});

test('doctor names what is missing or broken, and how to mend it', async () => {
  const data = scratchFolder();
  put(data, 'plugins/nameless/manifest.json', '{ "title": "No id" }');
  const env = { UPRIGHT_CHROMIUM: 'no-such-browser', ELECTRON_OVERRIDE_DIST_PATH: scratchFolder() };
  const { code, stdout } = await upright(['doctor', '--data', data], { env });
  expect(code).toBe(1);
  expect(stdout).toMatch(/problem +No display is installed.\n.*apt-get install chromium/);
  expect(stdout).toMatch(/warning +There is no GPU/);
  expect(stdout).toMatch(/warning +There is no sound card/);
  expect(stdout).toMatch(/problem +nameless: .*manifest\.json.*\bid\b/s);
  expect(stdout).toMatch(/ok +tautology/);
});
