import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { message } from '#core/messages/message.ts';
import { Refusal } from '#core/refusal.ts';

/** Longer than NetworkManager is given to connect. */
const PATIENCE_MS = 60_000;
const MOST_OUTPUT_BYTES = 2 ** 24;

/** One of the system's programs. Its output is read, so it runs untranslated. */
export function tool(program: string, debianPackage: string, ...always: string[]) {
  return async (...args: string[]): Promise<string> => {
    const env = { ...process.env, LC_ALL: 'C.UTF-8', LANGUAGE: '' };
    const options = { env, timeout: PATIENCE_MS, maxBuffer: MOST_OUTPUT_BYTES };
    const { stdout } = await promisify(execFile)(program, [...always, ...args], options).catch((cause) => {
      if (cause.code === 'ENOENT') throw new Refusal(message('machine-tool-absent', { program, debianPackage }));
      const problem = cause.stderr?.trim().replaceAll('\n', ' ');
      const reason = problem
        ? message('machine-tool-failed', { problem })
        : message('machine-tool-silent', { program });
      throw new Refusal(reason, { cause });
    });
    return stdout;
  };
}

export const linesOf = (output: string): string[] => output.split('\n').filter(Boolean);
