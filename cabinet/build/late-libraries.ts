import type { Plugin } from 'esbuild';

/** Large libraries that most commands never use. Inside the command line's file, every command would have to parse them. */
const LATE = ['ajv/dist/2020.js', 'parse5', 'mime-types', 'ws', 'csv-parse/sync', '@fluent/syntax', 'fflate'];

const fileOf = (library: string) => `libraries/${library.match(/\w+/g)?.join('-')}`;

/** The entry points that build each of them beside the command line. */
export const LATE_ENTRY_POINTS = Object.fromEntries(LATE.map((library) => [`cli/${fileOf(library)}`, library]));

/** Puts a stand-in in each one's place, which loads it when one of its named exports is first read. */
export const lateLibraries: Plugin = {
  name: 'late',
  setup({ onResolve, onLoad }) {
    const namespace = 'late';
    onResolve({ filter: /^\.\/libraries\//, namespace }, ({ path }) => ({ path, external: true }));
    onResolve({ filter: new RegExp(`^(${LATE.join('|')})$`) }, ({ path }) => ({ path, namespace }));
    onLoad({ filter: /^/, namespace }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => /^(?!default$|__esModule$)\w+$/.test(name));
      const getters = names.map((name) => `get ${name}() { return require('./${fileOf(path)}.cjs').${name}; }`);
      return { contents: `module.exports = { ${getters.join(', ')} };` };
    });
  },
};
