import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { DataFolder } from '#cabinet/kernel/paths.ts';
import { lockFolder } from '#cabinet/storage/folder-lock.ts';
import { startService, UPRIGHT } from '#tests/support/service.ts';

test('start waits for a long command and says so, even after a kill has left the run file', async () => {
  const { data, stop } = await startService();
  await stop('SIGKILL');
  const release = lockFolder(new DataFolder(data));
  const env = { ...process.env, UPRIGHT_DEVICE_ROOT: data };
  const child = spawn(process.execPath, [UPRIGHT, 'start', '--display', 'none', '--port', '0', '--data', data], {
    env,
  });
  onTestFinished(() => void child.kill());
  expect(String(await once(child.stderr, 'data'))).toContain('Starting when it has finished');
  release();
  expect(String(await once(child.stdout, 'data'))).toContain('Ready: ');
});
