import { expect, onTestFinished, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';

/** Keeps the loudest sample that each audio context of a page has sent to the device. */
const LISTENER = `
  window.outlets = [];
  AudioContext = class extends AudioContext {
    peak = 0;
    #tap = this.createScriptProcessor(2048, 2, 2);
    constructor(options) {
      super(options);
      outlets.push(this);
      this.#tap.onaudioprocess = ({ inputBuffer }) => (this.peak = Math.max(this.peak, ...inputBuffer.getChannelData(0)));
      this.#tap.connect(super.destination);
    }
    get destination() { return this.#tap; }
  };`;

test('music and effects reach the device, whose streams stop in silence and start again for a press', async () => {
  const cabinet = await startCabinet({ size: [640, 480], settings: { 'sound.effects': 0 } });
  onTestFinished(() => cabinet.close());
  await cabinet.page.addInitScript(LISTENER);
  await cabinet.show();
  const inPage = (code) => () => cabinet.page.evaluate(code);
  const peak = inPage('Math.max(0, ...outlets.map(({ peak }) => peak))');
  const running = inPage('outlets.filter(({ state }) => state === "running").length');

  await cabinet.press('test');
  await cabinet.waitForScreen('operator');
  await cabinet.choose('display');
  await cabinet.focusRow('overscan');
  expect(await peak()).toBe(0);
  await cabinet.focusRow('music');
  await expect.poll(peak).toBeGreaterThan(0.01);

  await cabinet.show();
  await cabinet.press('a');
  await expect.poll(peak).toBeGreaterThan(0.01);
  await cabinet.service.call.setSetting('sound', { music: 0, effects: 100 });
  for (const _ of ['first', 'after a rest']) {
    await expect.poll(running).toBe(0);
    await cabinet.page.evaluate('for (const outlet of outlets) outlet.peak = 0');
    await cabinet.press('right');
    await expect.poll(peak).toBeGreaterThan(0.1);
  }
  expect(cabinet.errors).toEqual([]);
});
