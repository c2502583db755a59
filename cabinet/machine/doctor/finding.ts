import { accessSync } from 'node:fs';

export interface Finding {
  /** With a warning the cabinet still does its job. */
  readonly level: 'ok' | 'warning' | 'problem';
  readonly text: string;
  readonly mend?: string;
}

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warning = (text: string, mend: string): Finding => ({ level: 'warning', text, mend });
export const problem = (text: string, mend: string): Finding => ({ level: 'problem', text, mend });

export function may(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
