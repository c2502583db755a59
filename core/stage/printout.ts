import { PRINTOUT } from '../protocol/stage.ts';

function textOf(value: unknown): string {
  if (typeof value !== 'object' || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Keeps what a game writes to the console, for its author's terminal. The function that it returns takes the lines so far. */
export function keepPrintout(): () => string[] {
  const lines: string[] = [];
  for (const level of ['log', 'info', 'warn', 'error'] as const) {
    const print = console[level];
    console[level] = (...values: unknown[]) => {
      print(...values);
      if (lines.length < PRINTOUT.lines) lines.push(values.map(textOf).join(' ').slice(0, PRINTOUT.lineLength));
      else lines[PRINTOUT.lines] = '(Some lines were left out.)';
    };
  }
  return () => lines.splice(0);
}
