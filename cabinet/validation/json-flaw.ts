import type * as Jsonc from 'jsonc-parser';
import { Refusal } from '#core/refusal.ts';
import { requirePackage } from '../kernel/paths.ts';
import { quoted } from './allowed.ts';

const MAX_NESTING = 32;
const MAX_VALUES = 500_000;

/** What people really type, in their words and not the parser's. */
function slipBetween(before: string, after: string): string | undefined {
  if ((before + after).trim() === '') return 'the file is empty';
  if (before.trimEnd().endsWith(',') && /^[}\]]/.test(after)) return `remove the comma before this ${after[0]}`;
  if (/^\/[/*]/.test(after)) return 'remove this comment';
  if (/^['\u2018\u2019\u201c\u201d]/.test(after)) return `use a straight double quote (") in place of ${after[0]}`;
  return /^[\p{L}_$][\p{L}\d_$]*\s*:/u.test(after) ? 'put this key in double quotes' : undefined;
}

/** The place and cause of the first syntax error, repeated key or broken limit in JSON text, or null. */
export function flawIn(text: string): string | null {
  const { visit, printParseErrorCode }: typeof Jsonc = requirePackage('jsonc-parser');
  const keysByLevel: Set<string>[] = [];
  const stop = (line: number, column: number, cause: string) => {
    throw new Refusal(`line ${line + 1}, column ${column + 1}: ${cause}`);
  };
  let values = 0;
  const count = (line: number, column: number) => {
    if (++values > MAX_VALUES) stop(line, column, `the file holds more than ${MAX_VALUES} values.`);
  };
  const enter = (_offset: number, _length: number, line: number, column: number) => {
    count(line, column);
    if (keysByLevel.push(new Set()) > MAX_NESTING) stop(line, column, `this nests deeper than ${MAX_NESTING} levels.`);
  };
  const leave = () => void keysByLevel.pop();
  const visitor: Jsonc.JSONVisitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onLiteralValue: (_value, _offset, _length, line, column) => count(line, column),
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty(key, _offset, _length, line, column) {
      if (keysByLevel.at(-1)?.has(key)) stop(line, column, `the key ${quoted(key)} is here twice. Keep one.`);
      keysByLevel.at(-1)?.add(key);
    },
    onError(code, offset, _length, line, column) {
      const inWords = printParseErrorCode(code).replace(/\B[A-Z]/g, ' $&');
      const cause = slipBetween(text.slice(0, offset), text.slice(offset)) ?? inWords.toLowerCase();
      stop(line, column, `${cause}. This is not valid JSON.`);
    },
  };
  try {
    visit(text, visitor, { disallowComments: true });
    return null;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}
