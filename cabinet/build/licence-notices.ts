import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CARRIED } from '../authoring/web/carried-libraries.ts';

/** esbuild names each source in a comment or a source map. */
const BUNDLED = /(?:node_modules\/(?:@[\w.-]+\/)?[\w.-]+\/)+/g;
const COPIED = [
  '@photostructure/sqlite',
  ...Object.values(CARRIED).map((file) => file.split('/')[0]),
  'playwright-core',
  '@types/node',
  'undici-types',
];
const FONT = /@fontsource\/[\w-]+/g;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

function bundledPackages(): Set<string> {
  const outputs = readdirSync('dist', { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(c?js|map)$/.test(name),
  );
  const copied = [...COPIED, ...(read('assets', 'fonts.css').match(FONT) ?? [])].map((name) => `node_modules/${name}/`);
  const folders = [...copied, ...outputs.flatMap((name) => read('dist', name).match(BUNDLED) ?? [])];
  return new Set(folders.filter((folder) => existsSync(join(folder, 'package.json'))).sort());
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(read(folder, 'package.json'));
  const texts = readdirSync(folder)
    .filter((file) => LICENCE_FILE.test(file))
    .map((file) => read(folder, file).trim());
  return [`${name} ${version} (${license})`, ...(texts.length > 0 ? texts : [author?.name ?? author])].join('\n\n');
}

/** The last step of the build: the licence of every package and font that it has put into dist. */
export function writeLicenceNotices(): void {
  const notices = [...bundledPackages()].map(noticeOf);
  const parts = ["Upright contains these works. Each game's own art is credited in its assets.", ...notices];
  writeFileSync(join('dist', 'THIRD-PARTY-NOTICES.txt'), `${parts.join(`\n\n${'-'.repeat(80)}\n\n`)}\n`);
}
