import { join, posix } from 'node:path';
import { messageOf, Refusal } from '#core/refusal.ts';
import { isValues } from '#core/settings/field.ts';
import type { Manifest } from '#schemas/generated/manifest.ts';
import { listFiles, MANIFEST } from '../../library/game-files.ts';
import { type Problem, problemText } from '../../validation/explain.ts';
import { readJsonFile } from '../../validation/json-file.ts';
import { asJson, type BuiltGame } from '../shipped-files.ts';
import { buildPage } from '../web/build-page.ts';
import { adviceWithoutPage } from '../web/find-page.ts';
import { kindOf } from '../web/kind.ts';
import { PAGE } from '../web/page.ts';
import { SourceFolder } from '../web/source-folder.ts';
import { bareGameIn } from './bare-game.ts';
import { buildCode } from './code.ts';
import { checkContent } from './content.ts';
import { seemsToFinish } from './finishes.ts';
import { checkManifest } from './manifest.ts';
import { NamedFiles } from './named-files.ts';

const MOST_PROBLEMS = 100;
/** For a page that reports a score and declares no table. */
const ONE_TABLE: Manifest['scores'] = { tables: [{ id: 'best', title: 'High scores' }] };

export interface CheckOptions {
  /** Takes a lone plain script on trust, which spares a thousand dropped-in games the bundler. */
  readonly quick?: boolean;
}

function whyNoGame(source: SourceFolder, shownAs: string): string {
  const misnamed = source.paths.find((path) => /^manifest\./i.test(path));
  const inner = source.paths.find((path) => path.endsWith(`/${MANIFEST}`));
  const advice = adviceWithoutPage(source);
  const missing = `${join(shownAs, MANIFEST)}: There is no such file.`;
  if (misnamed) return `${missing} Rename "${misnamed}".`;
  if (inner && !advice) return `${missing} There is one in "${posix.dirname(inner)}". Give one game at a time.`;
  return `${shownAs}: ${advice ?? `There is no game here. It needs an .html page, or a ${MANIFEST}.`}`;
}

function refusal(problems: readonly string[]): Refusal {
  const more = problems.length > MOST_PROBLEMS ? [`There are ${problems.length - MOST_PROBLEMS} more problems.`] : [];
  const printable = problems.slice(0, MOST_PROBLEMS).map((problem) => problem.replace(/\p{Cc}/gu, ' '));
  return new Refusal([...printable, ...more].join('\n'));
}

/**
 * Finds every problem in a game's folder, and builds it if there is none. Messages call the folder `shownAs`.
 * A game without a manifest is named after `given`.
 */
export async function checkGame(
  folder: string,
  shownAs: string,
  given: string,
  { quick = false }: CheckOptions,
): Promise<BuiltGame> {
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
  const whole = new SourceFolder(folder, paths);
  const bare = bareGameIn(whole, given);
  if (!bare && !listing.some(([path]) => path === MANIFEST)) problems.push(whyNoGame(whole, shownAs));
  const written = bare?.manifest ?? (paths.includes(MANIFEST) ? read(MANIFEST) : undefined);
  if (written !== undefined && !isValues(written)) report(MANIFEST, [{ path: [], message: 'This must be an object.' }]);
  if (!isValues(written)) throw refusal(problems);

  const source = bare?.page.source ?? whole;
  const named = new NamedFiles(source.paths);
  const entry = source.find(posix.normalize(String(written.entry).replaceAll('\\', '/')));
  written.kind ??= entry ? kindOf(source, entry) : PAGE.test(String(written.entry)) ? 'web' : 'phaser';
  const { problems: inManifest, isSound } = checkManifest(written, named);
  const { $schema: _, ...manifest } = written as unknown as Manifest;
  const content = checkContent(manifest, { named, isSound, inManifest, read });
  const movesAside = source.paths.includes(MANIFEST);
  const code = bare
    ? await buildPage(bare.page, { usualPhaser: 3, movesAside })
    : isSound(['entry']) && (await buildCode(manifest, { source, named, inManifest, quick }));
  report(MANIFEST, inManifest);
  for (const { file, problems: found } of content) report(file, found);
  if (!code) throw refusal(problems);
  if (code.errors.length > 0 && code.advice) problems.push(`${shownAs}: ${code.advice}`);
  for (const { place, message } of code.errors) report(join(bare?.folder ?? '', place), [{ path: [], message }]);
  if (problems.length > 0) throw refusal(problems);

  const { files, advice } = code;
  manifest.entry = code.entry;
  manifest.finishes ??= seemsToFinish(files, manifest.kind ?? 'phaser');
  if (manifest.kind === 'web' && manifest.finishes) manifest.scores ??= ONE_TABLE;
  // The picture that a page names may have moved with the rest of its files.
  if (bare && !files.has(manifest.art.cover ?? '')) manifest.art = {};
  for (const { file, value } of content) files.set(file, asJson(value));
  const found = bare && { page: posix.join(bare.folder, bare.page.path), titled: bare.titled };
  return { manifest, files: files.set(MANIFEST, asJson(manifest)), advice, found };
}
