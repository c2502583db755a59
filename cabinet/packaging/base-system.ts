import { join } from 'node:path';
import { Refusal } from '#core/refusal.ts';
import { DEPENDS, RECOMMENDS } from './dependencies.ts';
import { CACHE, cachedFolder, remove, run } from './tools.ts';

const RELEASE = 'trixie';
const COMPONENTS = 'main non-free-firmware';
const KEYRING = '/usr/share/keyrings/debian-archive-keyring.gpg';

const BOOTING = ['linux-image-amd64', 'zstd', 'grub-pc-bin', 'grub-efi-amd64-signed', 'shim-signed', 'systemd-sysv'];
const DISKS = ['systemd-repart', 'e2fsprogs', 'dosfstools', 'exfatprogs'];
const CLOCK = ['systemd-timesyncd', 'tzdata'];
const FIRMWARE = ['amd-graphics', 'intel-graphics', 'sof-signed', 'iwlwifi', 'realtek'].map((of) => `firmware-${of}`);
const PACKAGES = [...BOOTING, ...DISKS, ...CLOCK, ...FIRMWARE, 'wireless-regdb', 'iproute2'];

/** Licences stay. */
const LEFT_OUT = [
  'path-exclude=/usr/share/man/*',
  'path-exclude=/usr/share/locale/*',
  'path-exclude=/usr/share/doc/*',
  'path-include=/usr/share/doc/*/copyright',
];

/** Where the building machine gets each of Debian's archives, by the archive's label. */
export function debianMirrors(): Map<string, string> {
  const targets = run('apt-get', ['indextargets', '--format', '$(LABEL)\t$(REPO_URI)', 'Origin: Debian']);
  return new Map(targets.match(/.+/g)?.map((line) => line.split('\t') as [string, string]));
}

function sources(): string[] {
  const mirrors = debianMirrors();
  const [main, security] = [process.env.DEBIAN_MIRROR ?? mirrors.get('Debian'), mirrors.get('Debian-Security')];
  if (!main) throw new Refusal('apt knows no Debian mirror. Run apt-get update, or name one in DEBIAN_MIRROR.');
  const source = (address: string, suite: string) => `deb [signed-by=${KEYRING}] ${address} ${suite} ${COMPONENTS}`;
  return [source(main, RELEASE), ...(security ? [source(security, `${RELEASE}-security`)] : [])];
}

/** The proxy, and whatever else the building machine needs to reach its mirror. */
const aptOptions = (): string[] =>
  run('apt-config', ['dump', '--no-empty', 'Acquire']).match(/^Acquire::(https?::|Check-|Retries).*/gim) ?? [];

export function bootstrap(root: string, options: readonly string[]): void {
  const forApt = aptOptions().map((option) => `--aptopt=${option}`);
  run('mmdebstrap', [...options, ...forApt, RELEASE, root, ...sources()], { stdio: ['ignore', 2, 2] });
}

/** Debian with all that Upright depends on. It takes minutes, so it is kept until its packages change. */
export function baseSystem({ fresh }: { fresh: boolean }): string {
  const packages = [...PACKAGES, ...DEPENDS.map((name) => name.replace(/ .*/, '')), ...RECOMMENDS];
  if (fresh) remove(join(CACHE, 'base'));
  return cachedFolder('base', [RELEASE, packages, LEFT_OUT], (root) => {
    console.error(`Installing Debian in ${CACHE}. This takes some minutes, once.`);
    bootstrap(root, [
      '--variant=apt',
      '--architectures=amd64',
      `--include=${packages.join(',')}`,
      ...LEFT_OUT.map((option) => `--dpkgopt=${option}`),
    ]);
  });
}
