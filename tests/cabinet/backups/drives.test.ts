import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { mountDrives } from '#cabinet/backups/drives.ts';
import { textOf } from '#core/messages/text.ts';
import { scratchFolder } from '#tests/support/service.ts';

const volume = (path, more) => ({
  path,
  label: null,
  fstype: 'vfat',
  mountpoint: null,
  rm: true,
  hotplug: true,
  tran: null,
  kname: path.slice('/dev/'.length),
  pkname: /^\/dev\/(.+?)p?\d$/.exec(path)?.[1] ?? null,
  ...more,
});
const NOT_DRIVES = [
  volume('/dev/sda', { fstype: null, tran: 'usb' }),
  volume('/dev/sdc', { fstype: null, tran: 'usb' }),
  volume('/dev/sdc2', { label: 'EFI' }),
  volume('/dev/sdc3', { fstype: 'ext4', mountpoint: '/' }),
  volume('/dev/sdb1', { mountpoint: '/boot/firmware' }),
  volume('/dev/nvme0n1p1', { rm: false, hotplug: false }),
];
const listing = (stick) => JSON.stringify({ blockdevices: [volume('/dev/sda1', stick), ...NOT_DRIVES] });

/** Stand-ins are the only programs on the path, so no real disk is touched. Mounting changes what lsblk prints. */
function machineWith(programs) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'now'), listing({ label: 'MY STICK' }));
  writeFileSync(join(folder, 'mounted'), listing({ label: 'MY STICK', mountpoint: '/media/upright/MY STICK' }));
  for (const [name, text] of Object.entries(programs))
    writeFileSync(join(folder, name), `#!/bin/sh\ncd '${folder}'\n${text}\n`, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  return folder;
}
const shownDrives = async () =>
  (await mountDrives()).map(({ name, folder, problem }) => ({
    name: textOf(name),
    folder,
    problem: problem && textOf(problem),
  }));
const lsblk = '/bin/cat now';
afterEach(() => vi.unstubAllEnvs());

test("a stick is mounted once, and the system's own disks are left alone", async () => {
  const folder = machineWith({ lsblk, udisksctl: 'echo "$@" >> asked; /bin/cp mounted now' });
  for (const _ of [1, 2])
    expect(await shownDrives()).toEqual([{ name: 'Drive MY STICK', folder: '/media/upright/MY STICK' }]);
  expect(readFileSync(join(folder, 'asked'), 'utf8')).toBe('mount --block-device /dev/sda1 --no-user-interaction\n');
});

test('a USB disk counts even if it says that it cannot be removed', async () => {
  const folder = machineWith({ lsblk, udisksctl: '/bin/cp mounted now' });
  writeFileSync(join(folder, 'now'), listing({ rm: false, hotplug: false }));
  expect(await mountDrives()).toMatchObject([{ folder: '/media/upright/MY STICK' }]);
});

test.each([
  [{ lsblk }, [{ folder: null, problem: expect.stringContaining('install udisks2') }]],
  [{ lsblk, udisksctl: 'echo Not authorized >&2; exit 1' }, [{ folder: null, problem: 'Not authorized' }]],
  [{}, []],
])('a machine with only %j says why', async (programs, drives) => {
  machineWith(programs);
  expect(await shownDrives()).toMatchObject(drives);
});
