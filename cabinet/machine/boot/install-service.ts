import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { parseSerialOptions } from '../../devices/serial/serial-option.ts';
import { built } from '../../kernel/paths.ts';
import { COMMAND, PACKAGED, UPDATE_FOLDER, UpdateFolder } from '../update/places.ts';
import type { BootFile } from './boot-file.ts';
import { type BootChoices, OWN_USER, readChoices } from './choices.ts';
import { obstacles } from './obstacles.ts';
import { bootFiles, DEFAULT_TARGET, type Installation, UNIT, USER_FILE } from './unit.ts';
import { INBOX_FILE } from './update-units.ts';

interface InstallOptions {
  readonly user?: string;
  readonly root: string;
  readonly dryRun?: boolean;
  readonly undo?: boolean;
  readonly renew?: boolean;
  readonly data?: string;
  readonly display: string;
  readonly port?: number;
  readonly serial: readonly string[];
}

const USER_NAME = /^[a-z_][\w-]{0,30}$/i;
const COMPOSITOR = join('session', 'compositor');
/** What the machine booted into before. systemd ignores a file with this ending. */
const FORMER_TARGET = `${DEFAULT_TARGET}.before-upright`;

export const FROM_PACKAGE: Installation = {
  program: [COMMAND],
  compositor: join(new UpdateFolder(UPDATE_FOLDER).current, 'dist', COMPOSITOR),
  isPackaged: true,
};

const thisInstallation = (): Installation =>
  built() === join(PACKAGED, 'dist')
    ? FROM_PACKAGE
    : { program: [process.execPath, built('cli', 'upright.cjs')], compositor: built(COMPOSITOR), isPackaged: false };

function choicesOf({ user, data, display, port, serial, renew, root }: InstallOptions): BootChoices {
  const earlier = renew && readChoices(root);
  if (earlier) return earlier;
  const asking = process.env.SUDO_USER ?? userInfo().username;
  if (user === 'root') throw new Refusal('The cabinet must not run as root. Name another --user, or leave it out.');
  if (user !== undefined && !USER_NAME.test(user)) throw new Refusal(`"${user}" is not a user's name.`);
  // A mistake here would otherwise show only at the next boot, as a blank screen.
  parseSerialOptions(serial);
  const options = [
    ...(display === 'auto' ? [] : ['--display', display]),
    ...(port === undefined ? [] : ['--port', String(port)]),
    ...serial.flatMap((pad) => ['--serial', pad]),
  ];
  return { user: user ?? (asking === 'root' ? OWN_USER : asking), data: data && resolve(data), options };
}

const isThere = (path: string): boolean => lstatSync(path, { throwIfNoEntry: false }) !== undefined;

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
  if (!isThere(join(root, UNIT))) return console.log('The service is not installed.');
  const setTheTarget = readChoices(root) !== null;
  const paths = bootFiles({ user: OWN_USER, options: [] }, FROM_PACKAGE)
    .filter(({ path }) => setTheTarget || path !== DEFAULT_TARGET)
    .map(({ path }) => join(root, path))
    .filter(isThere);
  if (isLive) run('systemctl', 'stop', 'upright.service', 'upright-*');
  for (const path of paths) {
    if (!dryRun) rmSync(path);
    console.log(`${dryRun ? 'Would remove' : 'Removed'} ${path}`);
  }
  if (dryRun) return;
  if (isThere(join(root, FORMER_TARGET))) renameSync(join(root, FORMER_TARGET), join(root, DEFAULT_TARGET));
  if (isLive) run('systemctl', 'daemon-reload');
  console.log("The machine boots as it did before. The cabinet's user and data stay.");
}

function activate({ user }: BootChoices, { isPackaged }: Installation): void {
  if (user === OWN_USER) run('systemd-sysusers', USER_FILE);
  if (isPackaged) run('systemd-tmpfiles', '--create', INBOX_FILE);
  run('systemctl', 'daemon-reload');
  if (isPackaged) run('systemctl', 'start', 'upright-update.path');
  console.log(`The next boot starts the cabinet as ${user}. To start it now: sudo systemctl restart upright`);
}

/** Makes a machine with systemd boot into the cabinet. With another root, it only writes the files. */
export function installService(options: InstallOptions): void {
  const { root, dryRun } = options;
  if (process.platform !== 'linux') throw new Refusal('install-service is for Linux with systemd.');
  const isHere = resolve(root) === '/' && !dryRun;
  if (isHere && process.getuid?.() !== 0)
    throw new Refusal('This needs root. Run it with sudo, or look with --dry-run.');
  // Not so in the chroot in which an image is made.
  const isLive = isHere && existsSync('/run/systemd/system');
  if (options.undo) return undo(options, isLive);

  const [choices, installation] = [choicesOf(options), thisInstallation()];
  const inTheWay = obstacles(choices, installation);
  if (isHere && inTheWay.length > 0) throw new Refusal([...inTheWay, 'Nothing was written.'].join('\n'));
  for (const obstacle of inTheWay) console.error(obstacle);
  if (!dryRun && !readChoices(root) && isThere(join(root, DEFAULT_TARGET)))
    renameSync(join(root, DEFAULT_TARGET), join(root, FORMER_TARGET));
  for (const file of bootFiles(choices, installation)) {
    const path = join(root, file.path);
    if (!dryRun) write(file, path);
    const contents = 'link' in file ? `a link to ${file.link}\n` : file.text;
    console.log(dryRun ? `# Would write ${path}\n${contents}` : `Wrote ${path}`);
  }
  if (isLive) activate(choices, installation);
  else if (isHere) console.log('systemd is not running here. The cabinet starts when systemd next boots this system.');
}
