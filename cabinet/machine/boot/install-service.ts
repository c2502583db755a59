import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import which from 'which';
import { Refusal } from '#core/refusal.ts';
import { parseSerialOptions } from '../../devices/serial/serial-option.ts';
import { built } from '../../kernel/paths.ts';
import { type BootFile, bootFiles, type Cabinet, OWN_USER, UNIT, USER_FILE } from './unit.ts';

interface InstallOptions {
  readonly user?: string;
  readonly root: string;
  readonly dryRun?: boolean;
  readonly undo?: boolean;
  readonly data?: string;
  readonly display: string;
  readonly port?: number;
  readonly serial: readonly string[];
}

const USER_NAME = /^[a-z_][\w-]{0,30}$/i;
const OTHERS_MAY_ENTER = 0o001;
const PACKAGES = 'sudo apt-get install cage xwayland chromium libpam-systemd pipewire-audio udisks2';

function cabinetOf({ user, data, display, port, serial }: InstallOptions): Cabinet {
  const asking = process.env.SUDO_USER ?? userInfo().username;
  if (user === 'root') throw new Refusal('The cabinet must not run as root. Name another --user, or leave it out.');
  if (user !== undefined && !USER_NAME.test(user)) throw new Refusal(`"${user}" is not a user's name.`);
  // A mistake here would otherwise show only at the next boot, as a blank screen.
  parseSerialOptions(serial);
  const options = [
    ...(data ? ['--data', resolve(data)] : []),
    ...(display === 'auto' ? [] : ['--display', display]),
    ...(port === undefined ? [] : ['--port', String(port)]),
    ...serial.flatMap((pad) => ['--serial', pad]),
  ];
  return {
    user: user ?? (asking === 'root' ? OWN_USER : asking),
    command: [process.execPath, built('cli', 'upright.cjs'), 'start', ...options],
    compositor: which.sync('cage', { nothrow: true }) ?? '/usr/bin/cage',
  };
}

/** The first folder on the way to a path that keeps this user out. */
function closedFolder(path: string, uid: number): string | null {
  const parent = dirname(path);
  if (parent === path) return null;
  const { mode, uid: owner } = statSync(parent, { throwIfNoEntry: false }) ?? { mode: OTHERS_MAY_ENTER, uid };
  return closedFolder(parent, uid) ?? (owner === uid || mode & OTHERS_MAY_ENTER ? null : parent);
}

/** What would keep this machine from booting into the cabinet. */
function obstacles({ user, command, compositor }: Cabinet, data: string | undefined): string[] {
  const account = new RegExp(`^${user}:[^:]*:(\\d+)`, 'm').exec(readFileSync('/etc/passwd', 'utf8'));
  const uid = Number(account?.[1]);
  const closed = [...command.slice(0, 2), resolve(data ?? '/')].map((path) => closedFolder(path, uid)).find(Boolean);
  const isForeign = data && statSync(data, { throwIfNoEntry: false })?.uid !== uid;
  return [
    !(existsSync(compositor) && which.sync('Xwayland', { nothrow: true })) &&
      `The cage compositor or Xwayland is missing. Run: ${PACKAGES}`,
    !account && user !== OWN_USER && `There is no user ${user}.`,
    closed &&
      `The user ${user} cannot enter ${closed}. Keep Node, Upright and the data elsewhere, or name its owner with --user.`,
    isForeign && `${data} must exist and belong to ${user}. Name its owner with --user, or leave out --data.`,
  ].filter((obstacle) => typeof obstacle === 'string');
}

function write(file: BootFile, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  if ('link' in file) symlinkSync(file.link, path);
  else writeFileSync(path, file.text, { mode: 0o644 });
}

function run(program: string, ...args: string[]): void {
  execFileSync(program, args, { stdio: 'inherit' });
}

function undo({ root, dryRun }: InstallOptions, isLive: boolean): void {
  const paths = bootFiles({ user: OWN_USER, command: [], compositor: '' })
    .map(({ path }) => join(root, path))
    .filter((path) => lstatSync(path, { throwIfNoEntry: false }));
  if (paths.length === 0) return console.log('The service is not installed.');
  if (isLive && paths.includes(UNIT)) run('systemctl', 'stop', 'upright.service');
  for (const path of paths) {
    if (!dryRun) rmSync(path);
    console.log(`${dryRun ? 'Would remove' : 'Removed'} ${path}`);
  }
  if (isLive) run('systemctl', 'daemon-reload');
  if (!dryRun) console.log("The machine boots as it did before. The cabinet's user and data stay.");
}

/** Makes a machine with systemd boot into the cabinet. With another root, it only writes the files. */
export function installService(options: InstallOptions): void {
  const { root, dryRun } = options;
  if (process.platform !== 'linux') throw new Refusal('install-service is for Linux with systemd.');
  const isLive = resolve(root) === '/' && !dryRun;
  if (isLive && process.getuid?.() !== 0)
    throw new Refusal('This needs root. Run it with sudo, or look with --dry-run.');
  if (isLive && !existsSync('/run/systemd/system'))
    throw new Refusal('This machine was not started by systemd. To prepare an image, name its folder with --root.');
  if (options.undo) return undo(options, isLive);

  const cabinet = cabinetOf(options);
  const inTheWay = obstacles(cabinet, options.data);
  if (isLive && inTheWay.length > 0) throw new Refusal([...inTheWay, 'Nothing was written.'].join('\n'));
  for (const obstacle of inTheWay) console.error(obstacle);
  for (const file of bootFiles(cabinet)) {
    const path = join(root, file.path);
    if (!dryRun) write(file, path);
    const contents = 'link' in file ? `a link to ${file.link}\n` : file.text;
    console.log(dryRun ? `# Would write ${path}\n${contents}` : `Wrote ${path}`);
  }
  if (!isLive) return;
  if (cabinet.user === OWN_USER) run('systemd-sysusers', USER_FILE);
  run('systemctl', 'daemon-reload');
  console.log(`The next boot starts the cabinet as ${cabinet.user}. To start it now: sudo systemctl restart upright`);
}
