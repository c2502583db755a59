import { appendFile } from 'node:fs/promises';
import { stripVTControlCharacters } from 'node:util';
import { text } from '#core/messages/text.ts';

/** The disk image makes every colour of the console black, so this gives the text's colour back. */
const WHITE = '\x1b]P7ffffff';
const CLEAR = '\x1b[H\x1b[2J';
const MARGIN = '    ';

let isShown = false;

/** The boot service shows this file on the console, which is all that is left of the screen without a compositor. */
function write(output: string): void {
  const file = process.env.UPRIGHT_CONSOLE;
  if (file) appendFile(file, output).catch(() => {});
}

export function showOutOfOrder(details: string): void {
  const lines = ['', '', text('display-out-of-order'), '', ...stripVTControlCharacters(details).split('\n')];
  write(WHITE + CLEAR + lines.map((line) => `${MARGIN}${line}\r\n`).join(''));
  isShown = true;
}

export function clearOutOfOrder(): void {
  if (isShown) write(CLEAR);
  isShown = false;
}
