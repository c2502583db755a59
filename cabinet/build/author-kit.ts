import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { copyFile, cp, mkdir, rename, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { CARRIED, packedLibrary } from '../authoring/web/carried-libraries.ts';
import { writeManifestReference } from './manifest-reference.ts';
import { buildPlaywright } from './playwright.ts';

const GLOBAL_CABINET = `/** The cabinet that this page is a game on. Anywhere else, window.cabinet is undefined. */
declare var cabinet: import('./core/sdk/index.ts').Cabinet | undefined;
`;

async function buildPureModules(): Promise<void> {
  const entryPoints = { rules: 'core/sdk/rules/index.ts', svg: 'core/sdk/svg.ts' };
  await build({ entryPoints, outdir: 'dist/sdk', bundle: true, format: 'esm', target: 'es2023' });
  await mkdir('dist/stage', { recursive: true });
  await copyFile('dist/sdk/rules.js', 'dist/stage/rules.js');
  await copyFile('core/stage/phaser/for-games.js', 'dist/stage/phaser-for-games.js');
}

async function buildTypes(): Promise<void> {
  await promisify(execFile)(process.execPath, [
    'node_modules/typescript/bin/tsc',
    '-p',
    'cabinet/build/sdk-types.json',
  ]);
  await rename('dist/types/cabinet/testing/api.d.ts', 'dist/types/cabinet/testing/index.d.ts');
  await copyFile('core/sdk/assets.d.ts', 'dist/types/core/sdk/assets.d.ts');
  await writeFile('dist/types/cabinet.d.ts', GLOBAL_CABINET);
}

/** An editor needs 11 MB of other packages' types. They ship zipped, and are unpacked into each game's editor kit. */
async function zipPackageTypes(): Promise<void> {
  const declarationsOf = (name: string) =>
    readdirSync(`node_modules/${name}`, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.d\.ts$|^package\.json$/.test(file))
      .map((file) => `${name}/${file.replaceAll('\\', '/')}`);
  const files = ['phaser/types', '@types/node', 'undici-types'].flatMap(declarationsOf);
  const zip = zipSync(Object.fromEntries(files.map((file) => [file, readFileSync(`node_modules/${file}`)])));
  await mkdir('dist/types', { recursive: true });
  await writeFile('dist/types/packages.zip', zip);
}

async function packLibraries(): Promise<void> {
  await mkdir('dist/libraries', { recursive: true });
  for (const [name, file] of Object.entries(CARRIED))
    await writeFile(`dist/${packedLibrary(name)}`, await promisify(gzip)(readFileSync(`node_modules/${file}`)));
}

/** What a game outside this repository uses: the template, the types, the reference, and the modules that a stage offers it. */
export async function buildAuthorKit(): Promise<void> {
  await Promise.all([
    buildPureModules(),
    buildTypes(),
    buildPlaywright(),
    zipPackageTypes(),
    packLibraries(),
    writeManifestReference(),
    ...['template', 'template-web'].map((name) => cp(`cabinet/authoring/${name}`, `dist/${name}`, { recursive: true })),
  ]);
}
