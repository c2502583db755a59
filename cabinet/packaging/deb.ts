import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';
import { description, files, version } from '../../package.json';
import { COMMAND, PACKAGED } from '../machine/update/places.ts';
import { DEPENDS, RECOMMENDS } from './dependencies.ts';
import { CACHE, cachedFolder, put, remove, requirePrograms, run } from './tools.ts';

/** Node's name for each of Debian's. */
export const ARCHITECTURES = { amd64: 'x64', arm64: 'arm64' } as const;
export type Architecture = keyof typeof ARCHITECTURES;

export const OUTPUT = 'release';
const MANIFESTS = ['package.json', 'package-lock.json'];
/** Where a folder holds native code for every system. */
const FOR_EVERY_SYSTEM = ['dist/sqlite', 'node_modules/@serialport/bindings-cpp/prebuilds'];

/** The packages that are not bundled, with their native code for that machine. */
function runtimePackages(architecture: Architecture): string {
  const options = ['--omit=dev', '--ignore-scripts', '--no-bin-links', '--no-audit', '--no-fund', '--loglevel=error'];
  const system = ['--os=linux', '--libc=glibc', `--cpu=${ARCHITECTURES[architecture]}`];
  const recipe = [readFileSync('package-lock.json', 'utf8'), options];
  const folder = cachedFolder(`packages-${architecture}`, recipe, (cwd) => {
    for (const name of MANIFESTS) cpSync(name, join(cwd, name));
    run('npm', ['ci', ...options, ...system], { cwd });
    // It names the registry that the building machine uses.
    remove(join(cwd, 'node_modules', '.package-lock.json'));
  });
  return join(folder, 'node_modules');
}

function copyUpright(folder: string, architecture: Architecture): void {
  const shipped = [...files.map((pattern) => pattern.replace(/\/\*.*/, '')), 'package.json', 'README.md', 'LICENSE'];
  const filter = (path: string) => basename(path) !== 'generated';
  for (const path of shipped) cpSync(path, join(folder, path), { recursive: true, filter });
  cpSync(runtimePackages(architecture), join(folder, 'node_modules'), { recursive: true });
  for (const path of FOR_EVERY_SYSTEM)
    for (const system of readdirSync(join(folder, path)))
      if (basename(system, '.node') !== `linux-${ARCHITECTURES[architecture]}`) remove(join(folder, path, system));
}

function writeCommand(root: string): void {
  const { outputFiles } = buildSync({
    entryPoints: ['cabinet/packaging/command.ts'],
    bundle: true,
    platform: 'node',
    define: { 'import.meta.url': '__filename' },
    banner: { js: '#!/usr/bin/node' },
    write: false,
  });
  put(root, COMMAND, outputFiles[0]?.text ?? '', 0o755);
}

function writeControl(root: string, architecture: Architecture): void {
  const fields = {
    Package: 'upright',
    Version: version,
    Architecture: architecture,
    Maintainer: 'Upright',
    Section: 'games',
    Priority: 'optional',
    'Installed-Size': Number.parseInt(run('du', ['-sk', root]), 10),
    Depends: DEPENDS.join(', '),
    Recommends: RECOMMENDS.join(', '),
    Description: `${description}\n It takes coins, keeps books and comes with three games.`,
  };
  cpSync('cabinet/packaging/debian', join(root, 'DEBIAN'), { recursive: true });
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}\n`);
  put(root, 'DEBIAN/control', lines.join(''));
}

/** Packs a folder that is laid out as the system is, with its DEBIAN folder. */
export function pack(root: string, file: string): void {
  run('chmod', ['-R', 'u+rwX,go=rX', root]);
  run('dpkg-deb', ['--root-owner-group', '-Zzstd', '-z3', '--build', root, `${file}.new`]);
  renameSync(`${file}.new`, file);
}

/** Packs the build in dist. Returns the package's path. */
export function buildDeb(architecture: Architecture): string {
  requirePrograms({ 'dpkg-deb': 'dpkg' });
  for (const folder of [CACHE, OUTPUT]) mkdirSync(folder, { recursive: true });
  const [root, file] = [mkdtempSync(join(CACHE, 'deb-')), join(OUTPUT, `upright_${version}_${architecture}.deb`)];
  try {
    copyUpright(join(root, PACKAGED), architecture);
    put(root, '/usr/share/doc/upright/copyright', readFileSync('LICENSE'));
    writeCommand(root);
    writeControl(root, architecture);
    pack(root, file);
  } finally {
    remove(root);
  }
  return file;
}
