import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { pageOf, webGame } from './pages.ts';

/** A second of 8-bit sound, loud enough to measure. */
function tone() {
  const header = Buffer.from(
    'RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0',
    'latin1',
  );
  return Buffer.concat([header, Buffer.alloc(8000, Buffer.from([64, 64, 64, 64, 192, 192, 192, 192]))]);
}

const BUSY = `<style>@keyframes slide { to { translate: 100px } } p { animation: slide 100s linear }</style>
<p id="slider">Hi</p><script>
  var counts = { frames: 0, interval: 0, timeout: 0, idle: 0, port: 0, file: 0, module: 0, blob: 0 };
  var inWorker, lastFrame;
  (function frame(at) {
    lastFrame = at, counts.frames++, requestAnimationFrame(frame);
  })();
  setInterval('counts.interval++', 10);
  (function again() { counts.timeout++, setTimeout(again, 10); })();
  (function idle() { counts.idle++, requestIdleCallback(idle, { timeout: 20 }); })();
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => counts.port++;
  setInterval(() => port2.postMessage(0), 10);
  const blob = URL.createObjectURL(new Blob(['setInterval(() => postMessage(0), 10)']));
  new Worker(blob).onmessage = () => counts.blob++;
  URL.revokeObjectURL(blob);
  new Worker('work/ticker.js?a=1').onmessage = ({ data }) => (counts.file++, (inWorker = data));
  new Worker('work/ticker.js', { type: 'module' }).onmessage = () => counts.module++;

  var context = new AudioContext(), music = new Audio('tone.wav');
  const source = new ConstantSourceNode(context);
  source.connect(context.destination), source.start();
  music.volume = 0.5, music.loop = true, music.play();
  var read = () => ({
    ...counts, now: performance.now(), date: Date.now(), made: +new Date(), slid: slider.getAnimations()[0].currentTime,
  });
</script>`;
/** Runs ahead of the cabinet's script, to see what really goes to the speakers. */
const LISTEN = `{
  const { get } = Object.getOwnPropertyDescriptor(HTMLMediaElement.prototype, 'volume');
  globalThis.realVolume = (media) => get.call(media);
  globalThis.toSpeakers = [];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to, ...rest) {
    if (to instanceof AudioDestinationNode) toSpeakers.push(this);
    return connect.call(this, to, ...rest);
  };
}`;

let cabinet;
const inPage = (code) => pageOf(cabinet).evaluate(code);
const seen = (code) => expect.poll(() => inPage(code));

beforeAll(async () => {
  const ticker =
    'let ticks = 0; setInterval(() => postMessage({ ticks: ++ticks, date: Date.now(), path: location.pathname }), 10)';
  const games = [webGame('busy', { 'index.html': BUSY, 'work/ticker.js': ticker, 'tone.wav': tone() })];
  cabinet = await startCabinet({ size: [640, 480], games, settings: { 'coins.freePlay': false } });
  await cabinet.page.addInitScript(LISTEN);
  await cabinet.service.call.addServiceCredit('one');
  await cabinet.play('busy');
});
afterAll(() => cabinet?.close());

test('a game that never finishes is sold by time', async () => {
  expect(await cabinet.page.locator('.button-bar').textContent()).toMatch(/[45]:\d\d/);
});

test('a pause stops frames, timers, clocks, animations, workers and sound, and the game never sees the gap', async () => {
  const PAUSE_MS = 1500;
  await seen('Object.keys(counts).filter((name) => counts[name] < 2)').toEqual([]);
  await seen('[context.state, music.paused]').toEqual(['running', false]);
  await cabinet.press('pause');
  await seen('[context.state, music.paused]').toEqual(['suspended', true]);
  await inPage('context.resume(), void music.play()');
  const [before, began] = [await inPage('read()'), performance.now()];
  await expect.poll(() => performance.now() - began).toBeGreaterThan(PAUSE_MS);
  expect(await inPage('read()')).toEqual(before);
  expect(await inPage('[context.state, music.paused]')).toEqual(['suspended', true]);

  await cabinet.press('pause');
  const stillStopped = async () =>
    Object.entries(await inPage('read()')).filter(([name, value]) => value <= before[name]);
  await expect.poll(stillStopped).toEqual([]);
  await seen('[context.state, music.paused]').toEqual(['running', false]);
  const { date, worker } = await inPage('({ date: Date.now(), worker: inWorker })');
  expect(Date.now() - date).toBeGreaterThan(PAUSE_MS);
  await seen('Date.now() - inWorker.date').toBeGreaterThanOrEqual(0);
  expect(worker.path).toBe('/work/ticker.js');
  // A worker that had ticked on would be ahead of the time that the game has had.
  expect(await inPage('inWorker.ticks * 10 <= performance.now()')).toBe(true);
  expect(await inPage('lastFrame <= performance.now() + 20')).toBe(true);
});

test("the operator's volume governs Web Audio and media elements, and the game keeps its own", async () => {
  const levels = 'toSpeakers.map(({ gain }) => gain.value).concat(realVolume(music), music.volume)';
  const [gain, real, own] = await inPage(levels);
  expect(gain).toBeGreaterThan(0);
  expect(real).toBeCloseTo(gain / 2);
  expect(own).toBe(0.5);
  await cabinet.service.call.setSetting('sound.effects', 0);
  await seen(levels).toEqual([0, 0, 0.5]);
});
