import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { message } from '#core/messages/message.ts';
import { built } from '../kernel/paths.ts';
import type { Examination } from './examination.ts';
import { fullStamp } from './stamps.ts';

export const EXAMINER = built('cli', 'examiner.js');

/** Time enough to unpack the largest game onto a slow memory card. */
const SECONDS_PER_GAME = 120;
const STDERR_KEPT = 16_384;

/** Runs the program that checks and builds games. One that crashes or hangs it is refused, and the rest go on. */
export class ExaminerProcess {
  constructor(
    private readonly plugins: string,
    private readonly copies: string,
  ) {}

  async *examine(names: readonly string[], signal: AbortSignal): AsyncGenerator<Examination> {
    for (let done = 0; done < names.length && !signal.aborted; ) {
      for await (const examination of this.untilItFails(names.slice(done), signal)) {
        done++;
        yield examination;
      }
    }
  }

  private async *untilItFails(names: readonly string[], signal: AbortSignal): AsyncGenerator<Examination> {
    const child = spawn(process.execPath, [EXAMINER, this.plugins, this.copies], { signal, killSignal: 'SIGKILL' });
    const ending = new Promise<string>((resolve) => {
      child.on('error', (error) => resolve(error.message));
      child.on('exit', (code, killedBy) => resolve(killedBy ?? `Exit code ${code}`));
    });
    let [answered, hung, stderr] = [0, false, ''];
    const limit = setTimeout(() => {
      hung = true;
      child.kill('SIGKILL');
    }, SECONDS_PER_GAME * 1000);
    child.stderr.on('data', (chunk) => {
      stderr = (stderr + chunk).slice(-STDERR_KEPT);
    });
    child.stdin.on('error', () => {}).end(JSON.stringify(names));
    try {
      for await (const line of createInterface(child.stdout)) {
        limit.refresh();
        yield JSON.parse(line);
        if (++answered === names.length) return;
      }
      const ended = await ending;
      const cause = /^(FATAL ERROR|\w*Error)\b.*/m.exec(stderr)?.[0] ?? ended;
      if (!signal.aborted) yield this.refusal(names[answered] as string, hung ? null : cause);
    } finally {
      clearTimeout(limit);
      child.kill('SIGKILL');
    }
  }

  /** A game that hung is not tried again until it changes, since it would hold up every start. */
  private refusal(name: string, crash: string | null): Examination {
    const path = join(this.plugins, name);
    const error =
      crash === null
        ? message('library-examiner-hung', { path, seconds: SECONDS_PER_GAME })
        : message('library-examiner-crashed', { path, cause: crash });
    return { name, stamp: { original: { quick: '', full: fullStamp(path) }, retry: crash !== null }, error };
  }
}
