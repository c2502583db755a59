import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeGame } from '#tests/fixtures/games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { KEEP_WEBRTC, listen, reachOut } from '#tests/support/reach-out.ts';

const MARKUP = '<img src=x id=injected>';
const EXPOSED = 'export default class extends Phaser.Scene { create() { globalThis.cabinet = this.cabinet; } }';
const nosy = (version) =>
  writeGame(
    'nosy',
    { version, title: MARKUP, pitch: MARKUP, scores: { tables: [{ id: 'best', title: MARKUP }] } },
    { 'game.js': EXPOSED, 'reach-out.js': reachOut, 'version.txt': version },
  );
let cabinet;
const inGame = (expression) => cabinet.stage().evaluate(expression);
const outcomeOf = (expression) => inGame(`(async () => ${expression})().then(() => 'allowed', () => 'refused')`);

beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games: [nosy('1'), writeGame('other', {}, { 'secret.txt': 'x' })] });
  await cabinet.service.call.storeSaves('other', { secret: 1 });
  await cabinet.page.addInitScript(KEEP_WEBRTC);
  await cabinet.show();
  await cabinet.play('nosy');
});
afterAll(() => cabinet?.close());

test('a game cannot reach what an ordinary page can', async () => {
  const [forGame, forPage] = [await listen(), await listen()];
  const attempt = ({ ports }) => `import('/reach-out.js').then((module) => module.default(${JSON.stringify(ports)}))`;
  await inGame(attempt(forGame));

  // The page goes second, so what the game sent has had longer to arrive.
  const page = await cabinet.browser.newPage();
  await page.addInitScript(KEEP_WEBRTC);
  await page.goto(`http://127.0.0.1:${forPage.ports.tcp}/`);
  await page.evaluate(attempt(forPage));
  await expect.poll(() => forPage.heard.udp).toBeGreaterThan(1);
  await page.close();
  expect(forPage.heard.tcp).toBeGreaterThan(1);
  expect(forGame.heard).toEqual({ tcp: 0, udp: 0 });
});

test("a game has no browser storage, and no way to the host, the service or another game's data", async () => {
  const inWorker = (code) => `new Promise((resolve, reject) => {
    const source = ${JSON.stringify(`(async () => ${code})().then(() => postMessage(true), () => postMessage(false))`)};
    new Worker(URL.createObjectURL(new Blob([source]))).onmessage = ({ data }) => (data ? resolve() : reject());
  })`;
  const found = (path) => `fetch('${path}').then(({ ok }) => ok || Promise.reject())`;
  for (const allowed of [found('/version.txt'), inWorker('1')])
    expect(await outcomeOf(allowed), allowed).toBe('allowed');
  for (const refused of [
    `indexedDB.open('hoard')`,
    inWorker(`indexedDB.open('hoard')`),
    `caches.open('hoard')`,
    'navigator.storage.getDirectory()',
    `navigator.serviceWorker.register('/game.js')`,
    `Reflect.get(Document.prototype, 'cookie', document)`,
    'parent.document.title',
    'top.location.hash',
    `top.location.assign('/')`,
    `fetch('${cabinet.service.url.origin}/', { mode: 'no-cors' })`,
    found('/secret.txt'),
    found('/%2e%2e%2findex.json'),
  ])
    expect(await outcomeOf(refused), refused).toBe('refused');
  expect(await inGame(`cabinet.storage.get('secret')`)).toBeUndefined();
});

test('the cabinet takes the keyboard back from a game that takes it once', async () => {
  await inGame('window.focus()');
  await expect.poll(() => inGame('document.hasFocus()')).toBe(false);
  await cabinet.press('pause');
  await cabinet.waitForScreen('paused');
  await cabinet.press('pause');
  await cabinet.waitForScreen('game');
});

test('a game in play keeps its files and its score through an edit, an upgrade and a removal, and its texts stay text', async () => {
  const version = () => inGame(`fetch('version.txt').then((response) => response.text())`);
  writeFileSync(join(cabinet.service.data, 'plugins', 'nosy', 'version.txt'), 'edited');
  expect(await version()).toBe('1');
  expect((await cabinet.cli('add', nosy('2'))).stdout).toBe('Replaced nosy 1 with 2.\n');
  expect(await version()).toBe('1');
  await cabinet.service.call.removeGame('nosy');
  expect(await version()).toBe('1');

  await inGame(`cabinet.controls.setHints({ a: '${MARKUP}' })`);
  await cabinet.page.getByText(MARKUP).first().waitFor();
  await inGame(`cabinet.finish({ headline: '${MARKUP}', scores: [{ player: 1, table: 'best', score: 42 }] })`);
  await cabinet.waitForScreen('name');
  expect(await cabinet.page.locator('main').textContent()).toContain(MARKUP);
  expect(await cabinet.page.locator('#injected').count()).toBe(0);

  await cabinet.cli('add', nosy('3'));
  expect((await cabinet.service.call.scoreBoards('nosy'))[0].entries).toMatchObject([{ score: 42 }]);
});

test('a game that navigates away gets nowhere', async () => {
  const { heard, ports } = await listen();
  await cabinet.show();
  await cabinet.play('nosy');
  await inGame(`location.href = 'http://127.0.0.1:${ports.tcp}/'`);
  await cabinet.waitForScreen('select');
  expect(heard.tcp).toBe(0);
});
