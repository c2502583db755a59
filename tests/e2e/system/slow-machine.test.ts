import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';

test('on a machine 25 times slower a long step is waited for, and at full speed a loop is still ended', async () => {
  const cabinet = await startCabinet({ size: [640, 480], settings: { 'coins.freePlay': true } });
  onTestFinished(() => cabinet.close());
  await cabinet.play('ttt');
  await cabinet.service.call.setSetting('system.stallSeconds', 2);
  const host = await cabinet.page.context().newCDPSession(cabinet.page);
  await host.send('Emulation.setCPUThrottlingRate', { rate: 25 });
  await cabinet.stage().evaluate('for (const end = Date.now() + 5000; Date.now() < end; );');
  expect(await cabinet.screen()).toBe('game');

  await host.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await cabinet.stage().evaluate('setTimeout(() => { for (;;); })');
  await cabinet.waitForScreen('select');
  expect(JSON.stringify(await cabinet.service.call.recentErrors())).toContain('endless loop');
});
