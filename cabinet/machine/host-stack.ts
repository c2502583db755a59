import { readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { built } from '../kernel/paths.ts';

const PLACE_IN_BUNDLE = /http:\S+\/main\.js:(\d+):(\d+)/g;

/** Names the source files in a stack of the minified host. */
export function readableStack(stack: string): string {
  let map: SourceMap | undefined;
  return stack.replace(PLACE_IN_BUNDLE, (place, line, column) => {
    map ??= new SourceMap(JSON.parse(readFileSync(built('host', 'main.js.map'), 'utf8')));
    const origin = map.findOrigin(Number(line), Number(column));
    return 'fileName' in origin ? `${origin.fileName.replaceAll('../', '')}:${origin.lineNumber}` : place;
  });
}
