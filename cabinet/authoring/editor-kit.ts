import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import formSchema from '#schemas/form.schema.json';
import manifestSchema from '#schemas/manifest.schema.json';
import { built } from '../kernel/paths.ts';

/** The one place in a game's folder that speaks of this machine. It is hidden, so it never ships, and git ignores it. */
export const EDITOR_KIT = '.upright';

export const writeJson = (file: string, value: object): void =>
  writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

/** Types come from this Upright, so there is nothing to install. */
function typeScriptConfig() {
  const types = (path: string) => built('types', ...path.split('/'));
  return {
    compilerOptions: {
      target: 'es2023',
      module: 'preserve',
      moduleResolution: 'bundler',
      strict: true,
      allowImportingTsExtensions: true,
      resolveJsonModule: true,
      skipLibCheck: true,
      noEmit: true,
      typeRoots: ['./node_modules/@types'],
      types: ['node'],
      paths: {
        phaser: ['./node_modules/phaser/types/phaser.d.ts'],
        'upright/sdk': [types('core/sdk/index.d.ts')],
        'upright/sdk/rules': [types('core/sdk/rules/index.d.ts')],
        'upright/sdk/svg': [types('core/sdk/svg.d.ts')],
        'upright/testing': [types('cabinet/testing/index.d.ts')],
      },
    },
    include: ['../**/*', types('core/sdk/assets.d.ts'), types('cabinet.d.ts')],
  };
}

/** Unpacks the types of Phaser and Node, unless this Upright has done so already. */
function unpackTypes(into: string): void {
  const [zip, stamp] = [built('types', 'packages.zip'), join(into, '.unpacked')];
  const { size, mtimeMs } = statSync(zip);
  const edition = `${size} ${mtimeMs}`;
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === edition) return;
  rmSync(into, { recursive: true, force: true });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(into, name)), { recursive: true });
    writeFileSync(join(into, name), bytes);
  }
  writeFileSync(stamp, edition);
}

/** Gives an editor this Upright's types and schemas, in a game whose tsconfig.json asks for them. */
export function refreshEditorKit(folder: string): void {
  const [config, kit] = [join(folder, 'tsconfig.json'), join(folder, EDITOR_KIT)];
  if (!existsSync(config) || !readFileSync(config, 'utf8').includes(`${EDITOR_KIT}/`)) return;
  mkdirSync(kit, { recursive: true });
  writeFileSync(join(kit, '.gitignore'), '*\n');
  unpackTypes(join(kit, 'node_modules'));
  writeJson(join(kit, 'tsconfig.json'), typeScriptConfig());
  writeJson(join(kit, 'manifest.schema.json'), manifestSchema);
  writeJson(join(kit, 'form.schema.json'), formSchema);
}
