import { readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { columnOffset, lineOffset, parse } from '@fluent/syntax';
import type * as Esbuild from 'esbuild';

const EXTENSION = '.ftl';

/** The Fluent text of each language that has a file in this one's folder. */
export function cataloguesBeside(file: string): Record<string, string> {
  const folder = dirname(file);
  const decode = (name: string) => new TextDecoder().decode(readFileSync(join(folder, name)));
  return Object.fromEntries(
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name.endsWith(EXTENSION))
      .map(({ name }) => [basename(name, EXTENSION), decode(name)]),
  );
}

/** In play, Fluent would skip a message that it cannot read without a word. */
function flawsIn(file: string, source: string): Esbuild.PartialMessage[] {
  return parse(source, {})
    .body.flatMap((entry) => (entry.type === 'Junk' ? entry.annotations : []))
    .map(({ message, span }) => {
      const at = span?.start ?? 0;
      return { text: message, location: { file, line: lineOffset(source, at) + 1, column: columnOffset(source, at) } };
    });
}

/** Importing one catalogue gives all that lie beside it, so that a new language is a file and nothing more. */
export const catalogues: Esbuild.Plugin = {
  name: 'catalogues',
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.ftl$/ }, ({ path }) => {
      const sources = cataloguesBeside(path);
      const errors = Object.entries(sources).flatMap(([language, source]) =>
        flawsIn(join(dirname(path), language + EXTENSION), source),
      );
      return { contents: JSON.stringify(sources), loader: 'json', errors };
    }),
};
