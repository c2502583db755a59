import { execFile } from 'node:child_process';
import { constants, existsSync, mkdirSync } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { message } from '#core/messages/message.ts';
import { messageOf, Refusal } from '#core/refusal.ts';
import { PACKAGED } from './places.ts';

/** Packed or unpacked. Upright takes under 100. */
const MOST_MEGABYTES = 1000;
const MOST_LISTING_BYTES = 16 * 2 ** 20;
const PATIENCE_MS = 300_000;
const CONTENTS = `.${PACKAGED}/`;

export interface PackageFacts {
  readonly version: string;
  readonly depends: string;
}

async function output(program: string, ...args: string[]): Promise<string> {
  const options = { env: { PATH: process.env.PATH }, maxBuffer: MOST_LISTING_BYTES, timeout: PATIENCE_MS };
  return (await promisify(execFile)(program, args, options)).stdout;
}

const tar = (file: string, ...args: string[]): Promise<string> =>
  output('bash', '-o', 'pipefail', '-c', 'dpkg-deb --fsys-tarfile "$0" | tar "$@"', file, ...args, CONTENTS).catch(
    (cause) => Promise.reject(new Refusal(message('update-damaged'), { cause })),
  );

export function refuseIfTooLarge(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) throw new Refusal(message('update-too-large', { megabytes: MOST_MEGABYTES }));
}

/** Refuses whatever is not Upright's package for this kind of machine. Takes an absolute path. */
export async function inspectPackage(path: string): Promise<PackageFacts> {
  const file = basename(path);
  await access(path, constants.R_OK).catch((error) => {
    throw new Refusal(message('update-unreadable', { file, cause: messageOf(error) }));
  });
  const stats = await stat(path);
  refuseIfTooLarge(stats.size);
  const format = ['Package', 'Architecture', 'Version', 'Depends'].map((field) => `\${${field}}\n`).join('');
  const shown = stats.isFile() && (await output('dpkg-deb', `--showformat=${format}`, '--show', path).catch(() => ''));
  if (!shown) throw new Refusal(message('update-not-a-package', { file }));
  const [name = '', its = '', version = '', depends = ''] = shown.split('\n');
  if (name !== 'upright') throw new Refusal(message('update-other-package', { file, name }));
  const ours = (await output('dpkg', '--print-architecture')).trim();
  if (its !== ours) throw new Refusal(message('update-other-machine', { file, its, ours }));
  return { version, depends };
}

export async function checkDependencies({ version, depends }: PackageFacts): Promise<void> {
  if (!depends) return;
  const options = ['--simulate', '--no-install-recommends', '--no-upgrade', '-o', 'Dir::State::Lists=/nonexistent'];
  const plan = await output('apt-get', 'satisfy', ...options, '--', depends).catch(() => null);
  if (plan === null || /^(Inst|Remv) /m.test(plan)) throw new Refusal(message('update-needs-packages', { version }));
}

/** Takes only the plain files and folders of Upright's own folder. The package's scripts are never run. */
export async function unpack(file: string, folder: string): Promise<void> {
  const entries = (await tar(file, '--list', '--verbose', '--numeric-owner')).trim().split('\n');
  if (!entries.every((entry) => /^[-d]/.test(entry))) throw new Refusal(message('update-odd-contents'));
  refuseIfTooLarge(entries.reduce((bytes, entry) => bytes + Number(entry.split(/ +/)[2]), 0));
  mkdirSync(folder, { recursive: true });
  const depth = CONTENTS.split('/').length - 1;
  const plainly = ['--no-same-owner', '--no-same-permissions'];
  await tar(file, '--extract', ...plainly, `--strip-components=${depth}`, `--directory=${folder}`);
  if (!existsSync(join(folder, 'dist', 'cli', 'upright.cjs'))) throw new Refusal(message('update-damaged'));
}
