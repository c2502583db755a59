import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { ExaminerProcess } from '#cabinet/library/examiner-process.ts';
import { textOf } from '#core/messages/text.ts';
import { writeFiles, writeGame } from '#tests/fixtures/games.ts';
import { scratchFolder } from '#tests/support/service.ts';

/** Loaded into the real examiner, where it makes the manifests of two games fatal to read. */
const SABOTAGE = `
  const fs = require('node:fs');
  const { lstatSync } = fs;
  fs.lstatSync = (path, ...rest) => {
    if (String(path).endsWith('crashes/manifest.json')) process.kill(process.pid, 'SIGKILL');
    if (String(path).endsWith('hangs/manifest.json')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    return lstatSync(path, ...rest);
  };`;

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

function examine(names, signal = new AbortController().signal) {
  const plugins = scratchFolder();
  for (const name of names) writeGame(name, {}, {}, plugins);
  vi.stubEnv(
    'NODE_OPTIONS',
    `--require ${join(writeFiles(scratchFolder(), { 'sabotage.cjs': SABOTAGE }), 'sabotage.cjs')}`,
  );
  const examinations = new ExaminerProcess(plugins, scratchFolder()).examine(names, signal);
  return async () => {
    const { value } = await examinations.next();
    return value && ('error' in value ? textOf(value.error) : value.game.summary.id);
  };
}

test('a game that crashes or hangs the examiner is refused alone', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const next = examine(['first', 'crashes', 'second', 'hangs', 'third']);
  expect(await next()).toBe('first');
  expect(await next()).toMatch(/crashes: this could not be examined\. SIGKILL/);
  expect(await next()).toBe('second');
  const hung = next();
  vi.runOnlyPendingTimers();
  expect(await hung).toMatch(/hangs: examining this took more than 120 seconds/);
  expect([await next(), await next()]).toEqual(['third', undefined]);
});

test('a stop ends the examiner at once, and refuses nothing', async () => {
  const stop = new AbortController();
  const next = examine(['first', 'hangs'], stop.signal);
  expect(await next()).toBe('first');
  stop.abort();
  expect(await next()).toBeUndefined();
});
