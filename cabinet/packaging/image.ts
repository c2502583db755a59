import { randomUUID } from 'node:crypto';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { version } from '../../package.json';
import { OWN_USER } from '../machine/boot/choices.ts';
import { USER_FILE } from '../machine/boot/unit.ts';
import { makeAppliance } from './appliance.ts';
import { baseSystem } from './base-system.ts';
import { writeBootScript } from './boot-loader.ts';
import { buildDeb, OUTPUT } from './deb.ts';
import { writeDisk } from './disk.ts';
import { CACHE, remove, requirePrograms, run } from './tools.ts';

export const IMAGE = join(OUTPUT, `upright_${version}_amd64.img`);

/** /usr is nearly all of it, and dpkg replaces a file there without writing into it, so links will do. */
function copySystem(base: string, root: string): void {
  mkdirSync(root);
  for (const name of readdirSync(base)) run('cp', [name === 'usr' ? '-al' : '-a', join(base, name), root]);
}

/** By the same commands as on any Debian machine. */
function installUpright(root: string, deb: string): void {
  const inside = (...command: string[]) =>
    run('chroot', [root, ...command], { env: { PATH: '/usr/sbin:/usr/bin:/sbin:/bin' } });
  copyFileSync(deb, join(root, 'tmp', 'upright.deb'));
  inside('dpkg', '--force-unsafe-io', '--install', '/tmp/upright.deb');
  inside('upright', 'install-service', '--user', OWN_USER, '--display', 'chromium');
  inside('systemd-sysusers', USER_FILE);
}

/** Returns the image's path. */
export function buildImage({ fresh }: { fresh: boolean }): string {
  if (process.getuid?.() !== 0 || process.arch !== 'x64')
    throw new Refusal('The image is built by root, on x86-64 Debian. Run it with sudo.');
  requirePrograms({ mmdebstrap: 'mmdebstrap', sfdisk: 'fdisk', mformat: 'mtools', mke2fs: 'e2fsprogs' });
  const [base, deb] = [baseSystem({ fresh }), buildDeb('amd64')];
  const [scratch, fileSystem] = [mkdtempSync(join(CACHE, 'image-')), randomUUID()];
  const root = join(scratch, 'root');
  try {
    copySystem(base, root);
    installUpright(root, deb);
    writeBootScript(root, fileSystem);
    makeAppliance(root, fileSystem);
    writeDisk(`${IMAGE}.new`, root, fileSystem, scratch);
    renameSync(`${IMAGE}.new`, IMAGE);
  } finally {
    remove(scratch);
  }
  return IMAGE;
}
