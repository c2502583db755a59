import type * as Esbuild from 'esbuild';
import { requirePackage } from '../kernel/paths.ts';

export interface ScriptError {
  /** As `file:line:column`. */
  readonly place: string;
  readonly message: string;
}

export const esbuild = (): typeof Esbuild => requirePackage('esbuild');

/** esbuild's advice on these is about its own options, which an author cannot set. */
const REWORDED: [RegExp, string][] = [
  [
    /^Could not resolve ("upright(\/.*)?")/s,
    'There is no module $1. A game can import "upright/sdk" and "upright/sdk/rules".',
  ],
  [/^Could not resolve ("node:.*")/s, '$1 is part of Node, and a game runs in a browser.'],
  [/^Could not resolve ("[./].*")/s, "$1 does not exist in the game's folder."],
  [/^Could not resolve (".*")/s, "The package $1 is not in the game's node_modules. Install it with npm."],
  [/^Cannot read file:? (?:.*[/\\])?(.*)/s, '"$1" cannot be read. Check the letter case of its name.'],
];

function errorOf({ location, text, notes }: Esbuild.Message): ScriptError {
  const [pattern, wording = ''] = REWORDED.find(([known]) => known.test(text)) ?? [];
  return {
    place: location ? `${location.file}:${location.line}:${location.column + 1}` : '',
    message: pattern ? text.replace(pattern, wording) : [text, ...notes.map((note) => note.text)].join('. '),
  };
}

/** The errors for which esbuild failed. Anything else that it threw is thrown again. */
export function errorsIn(failure: unknown): ScriptError[] {
  const { errors } = failure as Partial<Esbuild.BuildFailure>;
  if (!errors) throw failure;
  return errors.map(errorOf);
}

export function syntaxErrors({ file, text }: { file: string; text: string }): Promise<ScriptError[]> {
  return esbuild()
    .transform(text, { sourcefile: file, logLevel: 'silent' })
    .then(() => [], errorsIn);
}
