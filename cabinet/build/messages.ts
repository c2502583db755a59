import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse, type VariableReference, Visitor } from '@fluent/syntax';

const OUTPUT = 'core/messages/generated/english.ts';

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
    for (const entry of parse(readFileSync(file, 'utf8'), { withSpans: false }).body) {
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

/** Gathers the English into one module, with a type that lets the compiler check each key and its values. */
export function generateMessages(): void {
  const files = englishFiles('core', 'cabinet');
  const rows = [...keysIn(files)].map(
    ([key, names]) => `  '${key}': ${names.map((name) => `'${name}'`).join(' | ') || 'never'};\n`,
  );
  const source = files.map((file) => readFileSync(file, 'utf8')).join('\n');
  mkdirSync(dirname(OUTPUT), { recursive: true });
  writeFileSync(
    OUTPUT,
    `export interface MessageValues {\n${rows.join('')}}\n\nexport const ENGLISH: string = ${JSON.stringify(source)};\n`,
  );
}
