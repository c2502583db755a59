import { execFile } from 'node:child_process';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { message, type Text } from '#core/messages/message.ts';
import type { Drive } from '#core/protocol/upkeep.ts';
import { DEVICE_ROOT } from '../devices/folder.ts';

const PATIENCE_MS = 20_000;
/** Where people and desktops mount a drive. One that is mounted elsewhere is part of the system. */
const FOR_DRIVES = /^\/(media|run\/media|mnt)(\/|$)/;
const HOLDS_FILES = /^(vfat|exfat|ntfs|ext[234])$/;

interface Volume {
  readonly path: string;
  readonly label: string | null;
  readonly fstype: string | null;
  readonly mountpoint: string | null;
  readonly rm: boolean;
  readonly hotplug: boolean;
  /** How a whole disk is connected. Its partitions have none. */
  readonly tran: string | null;
  readonly kname: string;
  /** The `kname` of a partition's disk. */
  readonly pkname: string | null;
}

const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { timeout: PATIENCE_MS });

/** None, on a system without lsblk. */
async function listVolumes(): Promise<Volume[]> {
  const root = DEVICE_ROOT === '/' ? [] : ['--sysroot', DEVICE_ROOT];
  const volumes: Volume[] = await run(
    'lsblk',
    ...root,
    '--json',
    '--list',
    '-o',
    'PATH,LABEL,FSTYPE,MOUNTPOINT,RM,HOTPLUG,TRAN,KNAME,PKNAME',
  )
    .then(({ stdout }) => JSON.parse(stdout).blockdevices)
    .catch(() => []);
  const diskOf = ({ pkname, kname }: Volume) => pkname ?? kname;
  const onUsb = volumes.filter(({ tran }) => tran === 'usb').map(diskOf);
  // A cabinet may itself boot from a USB drive or a memory card.
  const system = volumes.filter(({ mountpoint }) => mountpoint === '/').map(diskOf);
  const isPortable = (volume: Volume) =>
    (volume.rm || volume.hotplug || onUsb.includes(diskOf(volume))) && !system.includes(diskOf(volume));
  return volumes.filter((volume) =>
    volume.mountpoint
      ? FOR_DRIVES.test(volume.mountpoint)
      : isPortable(volume) && HOLDS_FILES.test(volume.fstype ?? ''),
  );
}

/** Resolves to why it could not be done. */
function mount({ path }: Volume): Promise<Text | undefined> {
  return run('udisksctl', 'mount', '--block-device', path, '--no-user-interaction').then(
    () => undefined,
    ({ code, stderr }) =>
      code === 'ENOENT' ? message('drive-needs-udisks') : stderr.trim() || message('drive-silent'),
  );
}

/** The USB drives and memory cards. It mounts them, since a machine that boots into the cabinet has no desktop to. */
export async function mountDrives(): Promise<Drive[]> {
  const problems = new Map<string, Text | undefined>();
  for (const volume of await listVolumes()) if (!volume.mountpoint) problems.set(volume.path, await mount(volume));
  return (await listVolumes()).map(({ path, label, mountpoint }) => ({
    name: message('drive-name', { label: label ?? basename(path) }),
    folder: mountpoint,
    problem: mountpoint ? undefined : problems.get(path),
  }));
}
