import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { commandLineOf, MISHAPS, recoverFrom, startKiosk, until } from './kiosk.ts';

const LETTERS = [...'abdefghijklmnopqrstuvwy'];
const FUNCTION_KEYS = [1, 3, 4, 5, 6, 7, 10, 11, 12].map((number) => `F${number}`);
const OTHERS = ['Left', 'Right', 'Home', 'Tab', 'Escape', 'space', 'plus', 'minus', 'Delete', 'Menu', 'BackSpace'];
const WHEEL_UP = '4';
const BUTTONS = { middle: '2', right: '3', back: '8', forward: '9' };

let kiosk: Awaited<ReturnType<typeof startKiosk>>;
const xdotool = (...words) => kiosk.x.run('xdotool', ...words);
const windows = async () => (await xdotool('search', '--onlyvisible', '--class', 'chrom')).trim().split('\n');
const pages = async () => (await kiosk.targets()).filter(({ type }) => type !== 'iframe' && type !== 'worker');

beforeAll(async () => {
  kiosk = await startKiosk({ settings: { coins: { freePlay: false } } });
});
afterAll(() => kiosk?.close());

describe('the Chromium display', () => {
  test('fills the screen, may make sound before any press, and shows no cursor', async () => {
    await expect.poll(() => kiosk.evaluate('innerWidth >= 800 && innerHeight >= 600')).toBe(true);
    const resumes =
      'new Promise((done) => { const sound = new AudioContext(); sound.resume().then(() => done(sound.state)); })';
    expect(await kiosk.evaluate(resumes)).toBe('running');
    expect(await kiosk.evaluate('navigator.userActivation.hasBeenActive')).toBe(false);
    expect(await kiosk.evaluate('getComputedStyle(document.elementFromPoint(400, 300)).cursor')).toBe('none');
  });

  test('has the secret in no command line', () => {
    const lines = kiosk.displayProcesses().map(commandLineOf).join();
    expect(lines).toContain(kiosk.service.url.origin);
    expect(lines).not.toContain(kiosk.service.url.hash.slice(1));
  });

  test('gives no key, chord or mouse button to the browser', async () => {
    const look = () =>
      kiosk.evaluate('[performance.timeOrigin, location.href, devicePixelRatio, innerWidth, innerHeight]');
    const before = [await look(), await windows(), (await pages()).length];
    const chords = ['', 'ctrl+', 'alt+', 'ctrl+shift+'].flatMap((held) =>
      [...LETTERS, ...FUNCTION_KEYS, ...OTHERS].map((key) => held + key),
    );
    await xdotool('key', '--delay', '2', ...chords, 'XF86Back', 'XF86HomePage', 'XF86Reload');
    await xdotool('keydown', 'ctrl', 'click', '--repeat', '3', WHEEL_UP, 'keyup', 'ctrl');
    for (const button of Object.values(BUTTONS)) await xdotool('click', button);
    await xdotool('keydown', 'Right');
    await expect.poll(async () => (await kiosk.status()).held).toEqual(['p1.right']);
    await xdotool('keyup', 'Right');
    expect([await look(), await windows(), (await pages()).length]).toEqual(before);
  });

  test('reaches nothing even by WebRTC', async () => {
    const heard = [];
    const udp = createSocket('udp4', () => heard.push('udp')).bind(0, '127.0.0.1');
    const tcp = createServer((socket) => heard.push('tcp') && socket.destroy()).listen(0, '127.0.0.1');
    onTestFinished(() => void [udp.close(), tcp.close()]);
    await Promise.all([once(udp, 'listening'), once(tcp, 'listening')]);
    const urls = [`stun:127.0.0.1:${udp.address().port}`, `turn:127.0.0.1:${tcp.address().port}?transport=tcp`];
    const gather = `new Promise((done) => {
      const peer = new RTCPeerConnection({ iceServers: [{ urls: ${JSON.stringify(urls)}, username: 'a', credential: 'b' }] });
      peer.onicecandidate = ({ candidate }) => done(candidate?.candidate ?? 'no address');
      peer.createDataChannel('');
      peer.setLocalDescription();
    })`;
    expect(await kiosk.evaluate(gather)).toBe('no address');
    expect(heard).toEqual([]);
  });

  test('follows a change of size', async () => {
    await xdotool('windowsize', (await windows())[0], '480', '560');
    await expect.poll(() => kiosk.evaluate('document.querySelector("#screen.portrait")?.offsetWidth')).toBe(480);
  });
});

describe('recovery', () => {
  test("the operator's Restart brings a new display, with the page's storage", async () => {
    await kiosk.evaluate('localStorage.kept = "yes"');
    const [browser] = kiosk.displayProcesses();
    await kiosk.service.call.endRun('restart');
    await until(() => commandLineOf(browser) === '');
    await kiosk.waitForScreen('attract');
    expect(await kiosk.evaluate('localStorage.kept')).toBe('yes');
  });

  test('a restore loads the page afresh in the same display', async () => {
    const { call, data } = kiosk.service;
    const [[browser], loaded] = [kiosk.displayProcesses(), await kiosk.evaluate('performance.timeOrigin')];
    await call.restore(join(data, 'backups', await call.backUpInto(null)));
    await until(async () => (await kiosk.evaluate('performance.timeOrigin')) !== loaded);
    await kiosk.waitForScreen('attract');
    expect(kiosk.displayProcesses()[0]).toBe(browser);
  });

  test.each(Object.keys(MISHAPS))('%s comes back by itself, with its 3 credits', async (mishap) => {
    for (const id of ['one', 'two', 'three']) await kiosk.service.call.insertCoin(id, 1);
    await kiosk.service.call.setSetting('system.stallSeconds', 2);
    await recoverFrom(mishap, kiosk, () => kiosk.service.call.setSetting('system.stallSeconds', 60));
    expect(await kiosk.status()).toMatchObject({ credits: 3 });
    expect(await windows()).toHaveLength(1);
  });

  test('SIGTERM leaves no process', async () => {
    const children = kiosk.displayProcesses();
    await kiosk.service.stop();
    expect(kiosk.service.child.exitCode).toBe(0);
    await expect.poll(() => children.filter(commandLineOf)).toEqual([]);
  });

  test('a window has its own size, and ends with a service that is killed', async () => {
    const desk = await startKiosk({ args: ['--window'] });
    onTestFinished(() => desk.close());
    expect(await desk.evaluate('outerWidth')).toBe(1280);
    const children = desk.displayProcesses();
    await desk.service.stop('SIGKILL');
    await expect.poll(() => children.filter(commandLineOf)).toEqual([]);
  });
});
