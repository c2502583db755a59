import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { systemTools } from '#tests/support/system-tools.ts';

test('the zone, the sound output, Wi-Fi and shutting down work by Service and Test alone', async () => {
  const tools = systemTools({ password: 'abcdefgh' });
  const cabinet = await startCabinet({ env: tools.env });
  onTestFinished(() => cabinet.close());
  const shows = (words) => cabinet.page.getByText(words).first().waitFor();
  const focusedKey = () => cabinet.page.locator('.cell.focus').getAttribute('data-key');

  await cabinet.press('test');
  await cabinet.chooseAtDoor('machine', 'zone', 'Europe', 'Europe/Berlin');
  await expect.poll(() => tools.state().zone).toBe('Europe/Berlin');
  await cabinet.chooseAtDoor('time');
  await shows('Minute');
  await cabinet.chooseAtDoor('back', 'sound-output', 'card output:hdmi-stereo');
  await expect.poll(() => tools.state().sink).toBe(52);
  await cabinet.chooseAtDoor('back', 'network', 'wlan0');
  await shows('Guests');
  await cabinet.chooseAtDoor('ssid Bar: back\\room');
  for (const key of [...'abcdefgh', 'Done']) {
    while ((await focusedKey()) !== key) await cabinet.press('service');
    await cabinet.press('test');
  }
  await shows('The cabinet has joined');
  await cabinet.chooseAtDoor('back', 'back', 'back');
  await cabinet.chooseAtDoor('poweroff', 'yes');
  await expect.poll(() => tools.state().power).toBe('poweroff');
  expect(cabinet.errors).toEqual([]);
});
