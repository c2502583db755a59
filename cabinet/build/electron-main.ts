import { build } from 'esbuild';

export async function buildElectronMain(): Promise<void> {
  await build({
    entryPoints: ['cabinet/display/electron-main.ts'],
    outfile: 'dist/display/electron-main.cjs',
    bundle: true,
    platform: 'node',
    external: ['electron'],
    logLevel: 'warning',
  });
}
