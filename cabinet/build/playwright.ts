import { cp } from 'node:fs/promises';
import { build } from 'esbuild';

const [FROM, TO] = ['node_modules/playwright-core', 'dist/playwright'];
/** It reads the first two as it loads, from the folder above its code. */
const KEPT = ['package.json', 'browsers.json', 'ThirdPartyNotices.txt', 'lib/utilsBundle.js.LICENSE'];

/** The browser driver of `upright/testing`, without the viewers, recorder and types that are most of its package. */
export async function buildPlaywright(): Promise<void> {
  await build({
    entryPoints: [`${FROM}/index.js`],
    outfile: `${TO}/lib/index.cjs`,
    bundle: true,
    platform: 'node',
    packages: 'external',
    // It sends its own functions to the page as text, and reads its classes' names.
    minifyWhitespace: true,
    lineLimit: 160,
    logLevel: 'error',
  });
  await Promise.all(KEPT.map((file) => cp(`${FROM}/${file}`, `${TO}/${file}`)));
}
