import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type * as Jsonc from 'jsonc-parser';
import { Refusal } from '#core/refusal.ts';
import { built, requirePackage } from '../kernel/paths.ts';
import { isLitter, MANIFEST } from '../library/game-files.ts';
import { EDITOR_KIT, refreshEditorKit, writeJson } from './editor-kit.ts';
import { namesFor } from './names.ts';

/** Copies a template into a new or empty folder, and names the game after it. Returns the game's id. */
export function newGame(folder: string, { web = false } = {}): string {
  if (existsSync(folder) && (!statSync(folder).isDirectory() || !readdirSync(folder).every(isLitter)))
    throw new Refusal(`${folder} is not empty. Choose a new folder.`);
  cpSync(built(web ? 'template-web' : 'template'), folder, { recursive: true });
  const names = namesFor(folder);
  const { applyEdits, modify }: typeof Jsonc = requirePackage('jsonc-parser');
  let manifest = readFileSync(join(folder, MANIFEST), 'utf8');
  for (const [key, value] of Object.entries({ $schema: `./${EDITOR_KIT}/manifest.schema.json`, ...names }))
    manifest = applyEdits(manifest, modify(manifest, [key], value, {}));
  writeFileSync(join(folder, MANIFEST), manifest);
  const verbs = web ? ['dev', 'validate', 'pack'] : ['dev', 'test', 'validate', 'pack'];
  const scripts = Object.fromEntries(verbs.map((verb) => [verb, `upright ${verb} .`]));
  writeJson(join(folder, 'package.json'), { name: names.id, private: true, type: 'module', scripts });
  writeJson(join(folder, 'tsconfig.json'), {
    extends: `./${EDITOR_KIT}/tsconfig.json`,
    ...(web && { compilerOptions: { allowJs: true, checkJs: true, moduleDetection: 'force' } }),
  });
  refreshEditorKit(folder);
  return names.id;
}
