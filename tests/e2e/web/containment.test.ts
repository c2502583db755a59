import { brotliCompressSync, gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { KEEP_WEBRTC, listen, reachOut } from '#tests/support/reach-out.ts';
import { logged, pageOf, WITH_FRAME_STORAGE, webGame } from './pages.ts';

const EMPTY_WASM = Buffer.from('\0asm\x01\0\0\0', 'latin1');
const FILES = {
  'build/web/index.html': `\uFEFF<!-- first --><!DOCTYPE html><link rel="stylesheet" href="/Site.CSS"><canvas></canvas>
    <script src="/my-repo/js/main.js"></script><iframe src="inner.html" width="50" height="50"></iframe>`,
  'build/web/inner.html': '<script>onkeydown = ({ code }) => (parent.innerKey = code)</script>',
  'build/web/site.css': 'canvas { border: 1px solid }',
  'build/web/js/main.js': 'var loads = (sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1);',
  'build/web/a.wasm.br': brotliCompressSync(EMPTY_WASM),
  'build/web/b.wasm.gz': gzipSync(EMPTY_WASM),
  'build/web/thread.js': 'onmessage = ({ data }) => postMessage(Atomics.store(data, 0, 7))',
  'reach-out.js': reachOut,
};

let cabinet;
const inPage = (code) => pageOf(cabinet).evaluate(code);
const seen = (code) => expect.poll(() => inPage(code));
const outcomeOf = (code) => inPage(`(async () => ${code})().then(() => 'allowed', () => 'refused')`);

beforeAll(async () => {
  const games = [
    webGame('export', FILES, { entry: 'build/web/index.html' }),
    webGame('other', { 'index.html': '<p>Hi</p><script>var ready = true</script>', 'secret.txt': 'x' }),
  ];
  const settings = { 'coins.freePlay': false };
  cabinet = await startCabinet({ size: [640, 480], games, settings, browserArgs: WITH_FRAME_STORAGE });
  await cabinet.page.addInitScript(KEEP_WEBRTC);
  for (const id of ['one', 'two']) await cabinet.service.call.addServiceCredit(id);
  await cabinet.play('export');
});
afterAll(() => cabinet?.close());

test('an export runs from a subfolder, with paths from the root, packed WebAssembly, threads and a frame', async () => {
  expect(
    await inPage(`[loads, document.compatMode, getComputedStyle(document.querySelector('canvas')).borderTopWidth]`),
  ).toEqual([1, 'CSS1Compat', '1px']);
  for (const file of ['a.wasm.br', 'b.wasm.gz', 'B.wasm'])
    expect(await outcomeOf(`WebAssembly.compileStreaming(fetch('${file}'))`), file).toBe('allowed');
  const shared = `new Promise((resolve) => {
    const [worker, memory] = [new Worker('thread.js'), new Int32Array(new SharedArrayBuffer(4))];
    worker.onmessage = () => resolve(memory[0]);
    worker.postMessage(memory);
  })`;
  expect(await inPage(shared)).toBe(7);
  await cabinet.press('up');
  await seen('window.innerKey').toBe('ArrowUp');
});

test('what a browser would shrug off is logged once and ends nothing', async () => {
  await inPage(`setInterval(() => { throw new Error('Every time'); }, 5);
    setTimeout(() => Promise.reject(new Error('A broken promise')));
    fetch('gone.png'), fetch('https://example.invalid/font').catch(() => {}), 0`);
  await expect
    .poll(() => logged(cabinet, 'export played on').sort())
    .toEqual([
      expect.stringMatching(/^Error: A broken promise/),
      expect.stringMatching(/^Error: Every time/),
      'build/web/gone.png could not be loaded. The game has no such file.',
      expect.stringMatching(/^https:..example.invalid.* only its own files/),
    ]);
  const harmless = `(async () => {
    alert('You scored 5');
    await Promise.all([document.body.requestFullscreen(), document.body.requestPointerLock()]);
    for (let times = 0; times < 5; times++) window.focus(), document.querySelector('canvas').focus();
    return [confirm('Again?'), document.pointerLockElement === document.body, document.hasFocus()];
  })()`;
  expect(await inPage(harmless)).toEqual([true, true, true]);
  expect(await cabinet.page.evaluate('[document.fullscreenElement, document.activeElement.tagName]')).toEqual([
    null,
    'BODY',
  ]);

  await inPage(`void setTimeout(() => location.assign('/'))`);
  await seen('window.loads').toBe(2);
  await inPage(`void setTimeout(() => location.assign('missing.html'))`);
  await seen('window.loads').toBe(3);
  expect(await cabinet.status()).toMatchObject({ screen: 'game' });
});

test('a game has no way to the network, the host, the service or another game', async () => {
  const [forGame, forPage] = [await listen(), await listen()];
  const attempt = ({ ports }) => `import('/reach-out.js').then((module) => module.default(${JSON.stringify(ports)}))`;
  await inPage(attempt(forGame));
  await inPage(`location.href = 'http://127.0.0.1:${forGame.ports.tcp}/'`);
  const found = (path) => `fetch('${path}').then(({ ok }) => ok || Promise.reject())`;
  expect(await outcomeOf(found('site.css'))).toBe('allowed');
  for (const refused of [
    `navigator.serviceWorker.register('thread.js')`,
    'top.document.title',
    'top.location.hash',
    `top.location.assign('/')`,
    `fetch('${cabinet.service.url.origin}/', { mode: 'no-cors' })`,
    found('/secret.txt'),
    found('/..%2fother%2fsecret.txt'),
    found('/_upright/storage/..%2fother%2flocal'),
    `fetch('/_upright/storage/local', { method: 'PUT', body: new Uint8Array(17 << 20) }).then(({ ok }) => ok || Promise.reject())`,
  ])
    expect(await outcomeOf(refused), refused).toBe('refused');

  // The page goes second, so what the game sent has had longer to arrive.
  const page = await cabinet.browser.newPage();
  await page.addInitScript(KEEP_WEBRTC);
  await page.goto(`http://127.0.0.1:${forPage.ports.tcp}/`);
  await page.evaluate(attempt(forPage));
  await expect.poll(() => forPage.heard.udp).toBeGreaterThan(1);
  await page.close();
  expect(forGame.heard).toEqual({ tcp: 0, udp: 0 });
  expect(await inPage('loads')).toBe(3);
});

test('the browser keeps nothing of a visit', async () => {
  const { origin } = new URL(pageOf(cabinet).url());
  await inPage(`localStorage.kept = 1, caches.open('hoard').then(() => {})`);
  await cabinet.quit();
  await cabinet.page.locator('iframe[src$="forget"]').waitFor({ state: 'attached' });
  await cabinet.page.evaluate(
    `void document.body.append(Object.assign(document.createElement('iframe'), { name: 'again', hidden: true, src: '${origin}/_upright/web.html' }))`,
  );
  const left = 'caches.keys().then((names) => [location.protocol, localStorage.length, names])';
  await expect.poll(() => cabinet.page.frame('again').evaluate(left)).toEqual(['http:', 0, []]);
});

test('a game that hangs is ended and refunded', async () => {
  await cabinet.play('other');
  await inPage('void setTimeout(() => { for (;;); })');
  await cabinet.service.call.setSetting('system.stallSeconds', 2);
  await cabinet.waitForScreen('select');
  expect(await cabinet.status()).toMatchObject({ credits: 1 });
  expect(logged(cabinet, 'The game other failed')).toEqual([expect.stringMatching(/stopped answering/)]);
});
