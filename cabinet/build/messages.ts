import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, type VariableReference, Visitor } from '@fluent/syntax';
import { reworded, settingTextKey } from '#core/settings/form-texts.ts';

const OUTPUT = 'core/messages/generated/english.ts';
const ROOTS = ['core', 'cabinet'];
const SETTINGS = 'config-schemas/settings';
const LANGUAGES = 'core/messages/languages';
const BUILT_LANGUAGES = 'dist/languages';

/** Each folder keeps its English in a file named en.ftl. */
export const englishFiles = (...roots: string[]): string[] =>
  roots
    .flatMap((root) => readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => join(root, name)))
    .filter((path) => basename(path) === 'en.ftl' && !path.includes('template'))
    .sort();

class Variables extends Visitor {
  readonly names = new Set<string>();

  override visitVariableReference({ id }: VariableReference): void {
    this.names.add(id.name);
  }
}

/** The names of the values that each key needs. Throws on a flaw, or on a key that stands twice. */
export function keysIn(files: readonly string[]): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  for (const file of files) {
    for (const entry of parse(new TextDecoder().decode(readFileSync(file)), { withSpans: false }).body) {
      if (entry.type === 'Junk') throw new Error(`${file}: ${entry.annotations[0]?.message} in:\n${entry.content}`);
      if (entry.type !== 'Message') continue;
      if (keys.has(entry.id.name)) throw new Error(`${file}: the key ${entry.id.name} is taken.`);
      const variables = new Variables();
      variables.visit(entry);
      keys.set(entry.id.name, [...variables.names]);
    }
  }
  return keys;
}

/** The texts of the settings' schemas, which stay there, as Fluent. A text with no letters, such as 90°, needs no key. */
export function settingsEnglish(): string {
  let source = '## From the schemas of the settings.\n\n';
  for (const file of readdirSync(SETTINGS).sort()) {
    const form = JSON.parse(readFileSync(join(SETTINGS, file), 'utf8'));
    reworded(form, settingTextKey(basename(file, '.schema.json')), (key, words) => {
      if (/\p{L}/u.test(words)) source += `${key} = ${words.replace(/[{}]/g, '{ "$&" }')}\n`;
      return words;
    });
  }
  return source;
}

const allEnglish = (): string =>
  [...englishFiles(...ROOTS).map((file) => readFileSync(file, 'utf8')), settingsEnglish()].join('\n');

/** Gathers the English into one module, with a type that lets the compiler check each key and its values. */
export function generateMessages(): void {
  const rows = [...keysIn(englishFiles(...ROOTS))].map(
    ([key, names]) => `  '${key}': ${names.map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
  );
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(
    OUTPUT,
    `export interface MessageValues {\n${rows.join('')}}\n\nexport const ENGLISH: string = ${JSON.stringify(allEnglish())};\n`,
  );
}

/** Throws unless a file is named for a language, and has only English's keys and values. It may lack some. */
export function checkLanguage(file: string, english: ReadonlyMap<string, readonly string[]>): void {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\.ftl$/.test(basename(file)))
    throw new Error(`${file}: name it for its language, such as de.ftl or pt-BR.ftl.`);
  for (const [key, names] of keysIn([file])) {
    const given = english.get(key);
    if (!given) throw new Error(`${file}: English has no key ${key}.`);
    const unknown = names.find((name) => !given.includes(name));
    if (unknown) throw new Error(`${file}: ${key} is given no $${unknown}.`);
  }
}

/** Puts each translation where the service finds it, beside all the English in one file to translate from. */
export function buildLanguages(): void {
  const englishFile = join(BUILT_LANGUAGES, 'en.ftl');
  mkdirSync(BUILT_LANGUAGES, { recursive: true });
  writeFileSync(englishFile, allEnglish());
  const english = keysIn([englishFile]);
  for (const name of existsSync(LANGUAGES) ? readdirSync(LANGUAGES) : []) {
    checkLanguage(join(LANGUAGES, name), english);
    copyFileSync(join(LANGUAGES, name), join(BUILT_LANGUAGES, name));
  }
}
