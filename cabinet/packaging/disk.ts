import { closeSync, openSync, truncateSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { biosLoader, SECTOR, writeUefiLoader } from './boot-loader.ts';
import { run } from './tools.ts';

const MB = 2 ** 20;
/** Where each partition begins. The system's is the last, so that it can grow. */
const [BIOS_AT, UEFI_AT, SYSTEM_AT] = [1 * MB, 2 * MB, 66 * MB];
/** For the journal and inodes, and enough room to boot on a drive that is no larger than the image. */
const SPARE_BYTES = 500 * MB;
const BIOS_BOOT = '21686148-6449-6E6F-744E-656564454649';
const LINUX_ROOT_X86_64 = '4F68BCE3-E8CD-4DB1-96E7-FBCAF984B709';

function partition(file: string, end: number): void {
  const line = (start: number, next: number, type: string) =>
    `start=${start / SECTOR}, size=${(next - start) / SECTOR}, type=${type}`;
  const table = [
    'label: gpt',
    line(BIOS_AT, UEFI_AT, BIOS_BOOT),
    line(UEFI_AT, SYSTEM_AT, 'uefi'),
    line(SYSTEM_AT, end, LINUX_ROOT_X86_64),
  ];
  run('sfdisk', ['--quiet', '--no-tell-kernel', file], { input: table.join('\n') });
}

/** Writes a disk that boots the system in `root` by BIOS or UEFI. It needs no loop device. */
export function writeDisk(file: string, root: string, fileSystem: string, scratch: string): void {
  const systemBytes = Number.parseInt(run('du', ['-sm', root]), 10) * MB + SPARE_BYTES;
  writeFileSync(file, '');
  truncateSync(file, SYSTEM_AT + systemBytes + MB);
  partition(file, SYSTEM_AT + systemBytes);

  const { first, core } = biosLoader(root, fileSystem, BIOS_AT / SECTOR);
  const disk = openSync(file, 'r+');
  writeSync(disk, first, 0, first.length, 0);
  writeSync(disk, core, 0, core.length, BIOS_AT);
  closeSync(disk);

  writeUefiLoader(root, fileSystem, scratch);
  run('mformat', ['-i', `${file}@@${UEFI_AT}`, '-F', '-v', 'EFI', '-T', String((SYSTEM_AT - UEFI_AT) / SECTOR), '::']);
  run('mcopy', ['-i', `${file}@@${UEFI_AT}`, '-s', join(scratch, 'EFI'), '::']);

  const options = ['-q', '-t', 'ext4', '-b', '4096', '-m', '1', '-L', 'upright', '-U', fileSystem];
  run('mke2fs', [...options, '-E', `offset=${SYSTEM_AT},nodiscard`, '-d', root, file, `${systemBytes / 1024}k`]);
}
