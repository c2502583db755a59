import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import formSchema from '#schemas/form.schema.json';
import manifestSchema from '#schemas/manifest.schema.json';
import { built, requirePackage } from '../kernel/paths.ts';

/** The one place in a game's folder that speaks of this machine. It is hidden, so it never ships, and git ignores it. */
export const EDITOR_KIT = '.upright';

const packageFolder = (name: string) => dirname(requirePackage.resolve(`${name}/package.json`));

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
      typeRoots: [dirname(packageFolder('@types/node'))],
      types: ['node'],
      paths: {
        phaser: [join(packageFolder('phaser'), 'types', 'phaser.d.ts')],
        'upright/sdk': [types('core/sdk/index.d.ts')],
        'upright/sdk/rules': [types('core/sdk/rules/index.d.ts')],
        'upright/sdk/svg': [types('core/sdk/svg.d.ts')],
        'upright/testing': [types('cabinet/testing/index.d.ts')],
      },
    },
    include: ['../**/*', types('core/sdk/assets.d.ts')],
  };
}

/** Gives an editor this Upright's types and schemas, in a game whose tsconfig.json asks for them. */
export function refreshEditorKit(folder: string): void {
  const [config, kit] = [join(folder, 'tsconfig.json'), join(folder, EDITOR_KIT)];
  if (!existsSync(config) || !readFileSync(config, 'utf8').includes(`${EDITOR_KIT}/`)) return;
  mkdirSync(kit, { recursive: true });
  writeFileSync(join(kit, '.gitignore'), '*\n');
  writeJson(join(kit, 'tsconfig.json'), typeScriptConfig());
  writeJson(join(kit, 'manifest.schema.json'), manifestSchema);
  writeJson(join(kit, 'form.schema.json'), formSchema);
}
