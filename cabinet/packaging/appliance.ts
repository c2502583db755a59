import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { debianMirrors } from './base-system.ts';
import { put, remove } from './tools.ts';

/** What makes Debian a machine that nobody logs in to. */
const SETTINGS = {
  '/etc/hostname': 'upright',
  '/etc/hosts': '127.0.0.1 localhost upright\n::1 localhost',
  // Each machine makes its own at its first boot.
  '/etc/machine-id': 'uninitialized',
  // A new system would otherwise enable every service that is installed.
  '/etc/systemd/system-preset/00-upright.preset': 'ignore *',
  // The caches of libraries and hardware are built already.
  '/etc/.updated': '',
  '/var/.updated': '',
  '/etc/locale.conf': 'LANG=C.UTF-8',
  '/etc/repart.d/root.conf': '[Partition]\nType=root',
  '/etc/sysctl.d/50-upright.conf': 'kernel.sysrq = 0',
  '/etc/systemd/system.conf.d/upright.conf': '[Manager]\nCtrlAltDelBurstAction=none\nRuntimeWatchdogSec=2min',
  '/etc/systemd/logind.conf.d/upright.conf': '[Login]\nNAutoVTs=0\nReserveVT=0\nHandleLidSwitch=ignore',
  '/etc/systemd/journald.conf.d/upright.conf': '[Journal]\nSystemMaxUse=64M',
  // The button on the case switches the machine off, and the power key of a keyboard does not.
  '/etc/udev/rules.d/71-upright.rules': 'SUBSYSTEM=="input", SUBSYSTEMS=="usb|hid|serio", TAG-="power-switch"',
  // There is nothing to exit to.
  '/etc/systemd/system/upright.service.d/image.conf': '[Service]\nRestart=always',
};

const MASKED = [
  'getty@.service',
  'autovt@.service',
  'serial-getty@.service',
  'ctrl-alt-del.target',
  'systemd-firstboot.service',
  'sleep.target',
  'apt-daily.timer',
  'apt-daily-upgrade.timer',
  'dpkg-db-backup.timer',
  'e2scrub_all.timer',
  'e2scrub_reap.service',
  'grub-common.service',
  'NetworkManager-wait-online.service',
];

/** What installing Debian copied from the building machine, or noted about it. */
const TRACES = [
  '/etc/resolv.conf',
  '/etc/apt/sources.list',
  '/etc/apt/apt.conf.d/99mmdebstrap',
  '/var/lib/dbus/machine-id',
  '/var/lib/systemd/random-seed',
];
const EMPTIED = ['/etc/apt/sources.list.d', '/var/lib/apt/lists', '/var/cache/apt', '/var/log/apt', '/tmp', '/run'];

export function makeAppliance(root: string, rootFileSystem: string): void {
  for (const [path, text] of Object.entries(SETTINGS)) put(root, path, `${text}\n`);
  put(root, '/etc/fstab', `UUID=${rootFileSystem} / ext4 noatime,errors=panic,x-systemd.growfs 0 1\n`);
  for (const unit of MASKED) {
    const link = join(root, '/etc/systemd/system', unit);
    mkdirSync(dirname(link), { recursive: true });
    remove(link);
    symlinkSync('/dev/null', link);
  }
  for (const path of TRACES) remove(join(root, path));
  for (const path of EMPTIED) for (const name of readdirSync(join(root, path))) remove(join(root, path, name));
  refuseTraces(root);
}

function refuseTraces(root: string): void {
  const addresses = [...debianMirrors().values(), process.env.DEBIAN_MIRROR ?? []].flat();
  const hosts = addresses.map((address) => new URL(address).hostname).filter(Boolean);
  const places = ['etc', 'var', 'root', 'usr/lib/upright'].map((path) => join(root, path));
  const { stdout } = spawnSync('grep', ['-rlF', ...hosts.map((host) => `-e${host}`), ...places], { encoding: 'utf8' });
  if (hosts.length > 0 && stdout) throw new Refusal(`These files name the building machine's mirror:\n${stdout}`);
}
