import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { put, remove, run } from './tools.ts';

export const SECTOR = 512;
/** The rest of the first sector is the partition table. */
const BOOT_CODE_BYTES = 440;
/** Where GRUB's first sector notes the place of its core, and where the core's first sector notes that of the rest. */
const CORE_PLACE = 0x5c;
const REST_PLACE = 0x1f4;
const BIOS_PARTS = '/usr/lib/grub/i386-pc';
const BIOS_MODULES = 'biosdisk part_gpt ext2 search search_fs_uuid configfile linux normal all_video'.split(' ');

/** Every colour of the console is black, so that nothing which is printed or typed there can be seen. */
const BLACK_CONSOLE = ['red', 'grn', 'blu'].map((colour) => `vt.default_${colour}=${Array(16).fill(0)}`);
const KERNEL_OPTIONS = [
  'ro quiet loglevel=0 systemd.show_status=false vt.global_cursor_default=0 consoleblank=0',
  ...BLACK_CONSOLE,
  // Mend the disk without asking, and restart where Debian would open a rescue shell.
  'fsck.repair=yes panic=10',
].join(' ');

const findSystem = (fileSystem: string) => `search --no-floppy --fs-uuid --set=root ${fileSystem}
set prefix=($root)/boot/grub
configfile /boot/grub/grub.cfg
`;

/** It has no menu, so GRUB reads no key. */
export function writeBootScript(root: string, fileSystem: string): void {
  const script = `linux /vmlinuz root=UUID=${fileSystem} ${KERNEL_OPTIONS}\ninitrd /initrd.img\nboot\n`;
  put(root, '/boot/grub/grub.cfg', script);
}

/** GRUB has no setting against its greetings. */
function silenced(code: Buffer, greeting: string): Buffer {
  const at = code.indexOf(`${greeting}\0`);
  return at < 0 ? code : code.fill(0, at, at + greeting.length);
}

/** The code for the disk's first sector, and for the partition that begins at `coreSector`. */
export function biosLoader(root: string, fileSystem: string, coreSector: number): { first: Buffer; core: Buffer } {
  const parts = '/tmp/grub';
  run('cp', ['-r', join(root, BIOS_PARTS), join(root, parts)]);
  const part = (name: string) => readFileSync(join(root, parts, name));
  writeFileSync(join(root, parts, 'kernel.img'), silenced(part('kernel.img'), 'Welcome to GRUB!\n\n'));
  writeFileSync(join(root, parts, 'diskboot.img'), silenced(part('diskboot.img'), 'loading\0.'));
  put(root, `${parts}/early.cfg`, findSystem(fileSystem).replace(/^configfile.*\n/m, ''));
  const options = ['-O', 'i386-pc', '-d', parts, '-c', `${parts}/early.cfg`, '-p', '/boot/grub', '-o', `${parts}/core`];
  run('chroot', [root, 'grub-mkimage', ...options, ...BIOS_MODULES]);
  const [first, core] = [silenced(part('boot.img'), 'GRUB ').subarray(0, BOOT_CODE_BYTES), part('core')];
  remove(join(root, parts));
  first.writeBigUInt64LE(BigInt(coreSector), CORE_PLACE);
  core.writeBigUInt64LE(BigInt(coreSector + 1), REST_PLACE);
  return { first, core };
}

/** Fills a folder with the files of the EFI partition. Debian has signed both programs, so Secure Boot may stay on. */
export function writeUefiLoader(root: string, fileSystem: string, folder: string): void {
  put(folder, 'EFI/BOOT/BOOTX64.EFI', readFileSync(join(root, 'usr/lib/shim/shimx64.efi.signed')));
  put(folder, 'EFI/BOOT/grubx64.efi', readFileSync(join(root, 'usr/lib/grub/x86_64-efi-signed/grubx64.efi.signed')));
  put(folder, 'EFI/debian/grub.cfg', findSystem(fileSystem));
}
