import { readFileSync, statSync } from 'node:fs';
import { Refusal } from '#core/refusal.ts';
import { flawIn } from './json-flaw.ts';

const MAX_BYTES = 16 * 1024 * 1024;
/** Excel's "Unicode text" and PowerShell's `>` write UTF-16. */
const MARKED_ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' };
const UNREADABLE: Record<string, string> = {
  ENOENT: 'there is no such file',
  ENOTDIR: 'there is no such file',
  EISDIR: 'this is a folder, not a file',
  EACCES: 'there is no permission to read it',
};

/** Reads a file that a person wrote. A byte order mark is dropped. */
export function readTextFile(file: string): string {
  try {
    if (statSync(file).size > MAX_BYTES)
      throw new Refusal(`${file}: the file is larger than ${MAX_BYTES / 2 ** 20} MB.`);
    const bytes = readFileSync(file);
    return new TextDecoder(MARKED_ENCODINGS[bytes.toString('hex', 0, 2)] ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new Refusal(`${file}: this is not UTF-8 text. Save it again as UTF-8.`);
    throw UNREADABLE[code] ? new Refusal(`${file}: ${UNREADABLE[code]}.`) : error;
  }
}

/** Refuses a key that is given twice, and more nesting or values than people write. */
export function readJsonFile(file: string): unknown {
  const text = readTextFile(file);
  const flaw = flawIn(text);
  if (flaw) throw new Refusal(`${file}: ${flaw}`);
  return JSON.parse(text);
}
