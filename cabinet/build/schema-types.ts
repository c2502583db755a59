import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { compile, type JSONSchema } from 'json-schema-to-typescript';

const SCHEMAS = 'config-schemas';
const SUFFIX = '.schema.json';

/** Validation fills in defaults, so the code sees a property that has one as always there. */
function requireDefaulted(_key: string, node: JSONSchema | null): unknown {
  if (node?.type !== 'object' || !node.properties) return node;
  const defaulted = Object.entries(node.properties).filter(([, property]) =>
    Object.hasOwn(Object(property), 'default'),
  );
  return {
    ...node,
    required: [...((node.required as string[] | undefined) ?? []), ...defaulted.map(([name]) => name)],
  };
}

/** In a settings form, titles are labels and not type names, and every page is filled in. */
function asSettingsType(_key: string, node: JSONSchema | null): unknown {
  if (typeof node?.title !== 'string') return node;
  const { title: _label, ...rest } = node;
  return node.properties ? { ...rest, required: Object.keys(node.properties) } : rest;
}

/** Each schema in settings/ is a section of the cabinet's settings, but for the one that every game has. */
async function cabinetSettingsType(): Promise<string> {
  const sections = (await readdir(join(SCHEMAS, 'settings'))).map((file) => basename(file, SUFFIX));
  const typeOf = (name: string) => `import('./${name}-settings.ts').${name[0]?.toUpperCase()}${name.slice(1)}Settings`;
  const rows = sections.filter((name) => name !== 'game').map((name) => `  readonly ${name}: ${typeOf(name)};\n`);
  return `export interface CabinetSettings {\n${rows.join('')}}\n`;
}

/** Writes a TypeScript type for each schema into config-schemas/generated. */
export async function generateSchemaTypes(): Promise<void> {
  await mkdir(join(SCHEMAS, 'generated'), { recursive: true });
  for (const file of await readdir(SCHEMAS, { recursive: true })) {
    if (!file.endsWith(SUFFIX)) continue;
    const isSettings = file.startsWith('settings');
    const name = basename(file, SUFFIX) + (isSettings ? '-settings' : '');
    const schema = JSON.parse(
      await readFile(join(SCHEMAS, file), 'utf8'),
      isSettings ? asSettingsType : requireDefaulted,
    );
    const options = { cwd: SCHEMAS, additionalProperties: false, format: false, ignoreMinAndMaxItems: true };
    await writeFile(join(SCHEMAS, 'generated', `${name}.ts`), await compile(schema, name, options));
  }
  await writeFile(join(SCHEMAS, 'generated', 'cabinet-settings.ts'), await cabinetSettingsType());
}
