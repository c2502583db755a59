import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { blankUpTo, isPhaserScript, isRunnable } from '#core/protocol/page-entry.ts';
import type { Problem } from '../../validation/explain.ts';
import { PLAIN_SCRIPT, SCRIPT } from '../bundle.ts';
import { scriptsOfPage, tooDeep } from '../page-scripts.ts';
import type { NamedFiles } from './named-files.ts';

const AT = ['entry'];
/** A page's own paths start from its folder, and a stage's from the game's. */
const ENTRY = { pattern: /\.m?[jt]s$|^[^/]+\.html$/, kind: 'a .ts or .js file, or an .html page beside the manifest' };
const MOST_SCRIPTS = 500;

export interface Entry {
  /** The file that starts the game. A page that only loads one module stands for it, so that it can be bundled. */
  readonly file: string;
  /** What a page runs as it is written. */
  readonly scripts: readonly { file: string; text: string }[];
}

function scriptsIn(page: string) {
  return scriptsOfPage(page)?.flatMap(({ source, type, text, offset }) => {
    if (!isRunnable(type) || isPhaserScript(source ?? '')) return [];
    const path = source && decodePath(source.replace(/^\/(?!\/)|[?#].*/g, ''));
    return { path, isModule: type === 'module', inline: () => blankUpTo(page, offset) + text };
  });
}

export function findEntry(folder: string, written: string, named: NamedFiles, problems: Problem[]): Entry | null {
  const entry = named.find(written, AT, problems, ENTRY);
  if (!entry?.endsWith('.html')) return entry === null ? null : { file: entry, scripts: [] };
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const tags = scriptsIn(read(entry));
  if (!tags) {
    problems.push({ path: AT, message: tooDeep(entry) });
    return null;
  }
  const isLoneModule = tags.length === 1 && tags[0]?.isModule && tags[0].path;
  const inPage: Problem[] = [];
  const scripts = tags.slice(0, MOST_SCRIPTS).flatMap(({ path, inline }) => {
    if (!path) return { file: entry, text: inline() };
    const file = named.find(path, AT, inPage);
    if (file && !isLoneModule && SCRIPT.test(file) && !PLAIN_SCRIPT.test(file))
      inPage.push({
        path: AT,
        message: `"${file}" needs building, which only a page's one module gets. Make it the entry.`,
      });
    else if (file) return { file, text: read(file) };
    return [];
  });
  if (tags.length === 0 || tags.length > MOST_SCRIPTS)
    problems.push({ path: AT, message: `"${entry}" has ${tags.length} scripts. It must have 1 to ${MOST_SCRIPTS}.` });
  for (const { path, message } of inPage) problems.push({ path, message: `In ${entry}, the script ${message}` });
  return isLoneModule && scripts[0] ? { file: scripts[0].file, scripts: [] } : { file: entry, scripts };
}
