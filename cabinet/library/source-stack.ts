import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import { unescape as decodePath } from 'node:querystring';
import { readTextFile } from '../validation/json-file.ts';
import { leavesFolder, listFiles } from './game-files.ts';

const PLACE = /http:\/\/[^/\s]+\/([^\s?]+?)(?:\?\S*?)?:(\d+):(\d+)/g;
/** Longer lines, such as a minified file's, are cut off. */
const LINE_LENGTH = 160;
const LINES_AROUND = 2;

const clipped = (line: string) => (line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line);

function mapOf(script: string): SourceMap | null {
  try {
    return new SourceMap(JSON.parse(readTextFile(`${script}.map`)));
  } catch {
    return null;
  }
}

/** Rewrites each place in a stage's stack as `file:line:column` in the game's own source. */
export function stackInSource(stack: string, builtFolder: string): string {
  const maps = new Map<string, SourceMap | null>();
  return stack.replace(PLACE, (_place, urlPath: string, line: string, column: string) => {
    const file = decodePath(urlPath);
    if (!maps.has(file)) maps.set(file, leavesFolder(file) ? null : mapOf(join(builtFolder, file)));
    const found = maps.get(file)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!found || !('originalSource' in found) || !found.originalSource) return `${file}:${line}:${column}`;
    return `${found.originalSource}:${found.originalLine + 1}:${found.originalColumn + 1}`;
  });
}

/** The lines around the first place in a message that is in one of the game's files, or nothing. */
export function excerptFor(message: string, sourceFolder: string): string {
  for (const [, before = '', line] of message.matchAll(/^(.*?):(?: line )?(\d+)(?::|, column )\d+/gm)) {
    const file = [...listFiles(sourceFolder).keys()]
      .filter((path) => before.endsWith(path))
      .sort((a, b) => b.length - a.length)[0];
    if (!file) continue;
    const lines = readFileSync(join(sourceFolder, file), 'utf8').split(/\r?\n/);
    return lines
      .map(
        (text, index) =>
          `${index + 1 === Number(line) ? '>' : ' '} ${String(index + 1).padStart(4)} | ${clipped(text)}`,
      )
      .slice(Math.max(0, Number(line) - 1 - LINES_AROUND), Number(line) + LINES_AROUND)
      .join('\n');
  }
  return '';
}
