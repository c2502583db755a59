import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Log } from '#cabinet/kernel/log.ts';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { scratchFolder } from '#tests/support/service.ts';

test('the log rotates, and the next run finds the newest errors', () => {
  const data = new DataFolder(scratchFolder());
  const log = new Log(data);
  for (let number = 1; number <= 2000; number++) log.error(`error ${number}`, 'x'.repeat(100_000));
  log.warn('not an error');
  const sizes = readdirSync(data.path('logs')).map((name) => statSync(data.path('logs', name)).size);
  expect(sizes).toHaveLength(4);
  expect(Math.max(...sizes)).toBeLessThan(1.01 * 2 ** 20);
  expect(new Log(data).recentErrors().slice(0, 2)).toMatchObject([
    { message: 'error 2000' },
    { message: 'error 1999' },
  ]);
});

test('errors that cannot be written are still shown', () => {
  const data = new DataFolder(scratchFolder());
  writeFileSync(data.path('logs'), 'a file where the folder should be');
  const log = new Log(data);
  log.error('lost?');
  expect(log.recentErrors()).toMatchObject([{ message: 'lost?' }]);
});
