import { PRINTOUT } from '../protocol/stage.ts';

function textOf(value: unknown): string {
  if (typeof value !== 'object' || (value && 'stack' in value)) return String(value);
  try {
    return JSON.stringify(value);
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/** Keeps what a game writes to the console, for its author's terminal. */
export class Printout {
  private readonly lines: string[] = [];

  watch(watched: Console): void {
    const { lines } = this;
    for (const level of ['log', 'info', 'warn', 'error'] as const) {
      const print = watched[level];
      watched[level] = (...values: unknown[]) => {
        print(...values);
        if (lines.length < PRINTOUT.lines) lines.push(values.map(textOf).join(' ').slice(0, PRINTOUT.lineLength));
        else lines[PRINTOUT.lines] = '(Some lines were left out.)';
      };
    }
  }

  take(): string[] {
    return this.lines.splice(0);
  }
}
