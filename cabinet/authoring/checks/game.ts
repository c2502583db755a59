import { join } from 'node:path';
import { messageOf, Refusal } from '#core/refusal.ts';
import { isValues } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { listFiles, MANIFEST } from '../../library/game-files.ts';
import { type Problem, problemText } from '../../validation/explain.ts';
import { readJsonFile } from '../../validation/json-file.ts';
import { BUNDLED_ENTRY, type Bundle, bundle, PLAIN_SCRIPT, SCRIPT } from '../bundle.ts';
import { syntaxErrors } from '../script-errors.ts';
import type { BuiltGame } from '../shipped-files.ts';
import { type GameFile, shippedFiles } from '../shipped-files.ts';
import { checkContent } from './content.ts';
import { findEntry } from './entry.ts';
import { seemsToFinish } from './finishes.ts';
import { checkManifest } from './manifest.ts';
import { NamedFiles } from './named-files.ts';

const MOST_PROBLEMS = 100;

export interface CheckOptions {
  /** Takes a lone plain script on trust, which spares a thousand dropped-in games the bundler. */
  readonly quick?: boolean;
}

const asJson = (value: unknown): GameFile => ({ bytes: Buffer.from(JSON.stringify(value)) });

async function bundleIfNeeded(folder: string, entry: string, paths: string[], quick: boolean): Promise<Bundle | null> {
  const isLone = PLAIN_SCRIPT.test(entry) && paths.filter((path) => SCRIPT.test(path)).length === 1;
  if (!SCRIPT.test(entry) || (quick && isLone)) return null;
  const bundled = await bundle(folder, entry, paths);
  return bundled.needless && bundled.errors.length === 0 ? null : bundled;
}

function noManifestAmong(paths: readonly string[]): Problem {
  const misnamed = paths.find((path) => /^manifest\./i.test(path));
  const advice = misnamed ? `Rename "${misnamed}".` : 'Every game has one; "upright new" makes a game.';
  return { path: [], message: `There is no such file. ${advice}` };
}

function refusal(problems: readonly string[]): Refusal {
  const more = problems.length > MOST_PROBLEMS ? [`There are ${problems.length - MOST_PROBLEMS} more problems.`] : [];
  const printable = problems.slice(0, MOST_PROBLEMS).map((problem) => problem.replace(/\p{Cc}/gu, ' '));
  return new Refusal([...printable, ...more].join('\n'));
}

/** Finds every problem in a game's folder, and builds it if there is none. Messages call the folder `shownAs`. */
export async function checkGame(folder: string, shownAs: string, { quick = false }: CheckOptions): Promise<BuiltGame> {
  const problems: string[] = [];
  const report = (file: string, found: readonly Problem[]) => {
    for (const problem of found) problems.push(`${join(shownAs, file)}: ${problemText(problem)}`);
  };
  const read = (file: string) => {
    try {
      return readJsonFile(join(folder, file));
    } catch (error) {
      problems.push(messageOf(error).replace(join(folder, file), () => join(shownAs, file)));
      return undefined;
    }
  };

  const listing = [...listFiles(folder, shownAs)];
  const paths = listing.filter(([, stats]) => stats.isFile()).map(([path]) => path);
  for (const [path, stats] of listing.filter(([, stats]) => !stats.isFile())) {
    const kind = stats.isSymbolicLink() ? 'a link' : 'not an ordinary file';
    report(path, [{ path: [], message: `This is ${kind}. A game can hold only files and folders.` }]);
  }
  if (!listing.some(([path]) => path === MANIFEST)) report(MANIFEST, [noManifestAmong(paths)]);
  const written = paths.includes(MANIFEST) ? read(MANIFEST) : undefined;
  if (written !== undefined && !isValues(written)) report(MANIFEST, [{ path: [], message: 'This must be an object.' }]);
  if (!isValues(written)) throw refusal(problems);

  const named = new NamedFiles(paths);
  const { problems: inManifest, isSound } = checkManifest(written, named);
  const { $schema: _, ...manifest } = written as unknown as Manifest;
  const isWeb = manifest.kind === 'web';
  const entry = isWeb
    ? { file: manifest.entry, scripts: [] }
    : isSound(['entry'])
      ? findEntry(folder, manifest.entry, named, inManifest)
      : null;
  const content = checkContent(manifest, { named, isSound, inManifest, read });
  report(MANIFEST, inManifest);
  for (const { file, problems: found } of content) report(file, found);
  const bundled = entry === null ? null : await bundleIfNeeded(folder, entry.file, paths, quick);
  const inScripts = bundled?.errors ?? (await Promise.all(entry?.scripts.map(syntaxErrors) ?? [])).flat();
  for (const { place, message } of inScripts) report(place, [{ path: [], message }]);
  if (entry === null || problems.length > 0) throw refusal(problems);

  manifest.entry = bundled ? BUNDLED_ENTRY : entry.file;
  const files = shippedFiles(folder, paths, named.found, bundled);
  manifest.finishes ??= seemsToFinish(files);
  for (const { file, value } of content) files.set(file, asJson(value));
  return { manifest, files: files.set(MANIFEST, asJson(manifest)) };
}
