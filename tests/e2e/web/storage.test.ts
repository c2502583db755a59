import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { STORAGE_LIMIT_BYTES } from '#core/protocol/web-games.ts';
import { startCabinet } from '#tests/support/cabinet.ts';
import { scratchFolder } from '#tests/support/service.ts';
import { logged, pageOf, WITH_FRAME_STORAGE, webGame } from './pages.ts';

const PAGE = `<p>Hi</p><script>
  var atStart = localStorage.getItem('best');
  addEventListener('pagehide', () => (localStorage.left = 'yes'));
  const done = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  async function store(name) {
    const opening = indexedDB.open(name, 3);
    opening.onupgradeneeded = () => opening.result.createObjectStore('slots', { autoIncrement: true }).createIndex('by', 'by');
    return (await done(opening)).transaction('slots', 'readwrite').objectStore('slots');
  }
  const save = async (name, value) => done((await store(name)).add(value));
  async function load() {
    const slot = await done((await store('saves')).index('by').get('é'));
    return slot && [slot.when.getTime(), slot.bytes instanceof Uint8Array && [...slot.bytes], slot.map.get(1), await slot.blob.text()];
  }
</script>`;
const SLOT = `{ by: 'é', when: new Date(5), bytes: Uint8Array.of(0, 255), map: new Map([[1, 'one']]), blob: new Blob(['text']) }`;
const saver = (id, version = '1') => webGame(id, { 'index.html': PAGE }, { version });

test.each([
  ['gives frames storage', WITH_FRAME_STORAGE, true],
  ['denies frames storage', [], false],
])(
  "in a browser that %s, a game's storage lasts, is its own, is in the backup and has a limit",
  async (_, browserArgs, isReal) => {
    const cabinet = await startCabinet({ size: [640, 480], games: [saver('saver'), saver('other')], browserArgs });
    onTestFinished(() => cabinet.close());
    const inPage = (code) => pageOf(cabinet).evaluate(code);
    const stored = 'load().then((slot) => [atStart, localStorage.left, slot])';
    const whole = ['12', 'yes', [5, [0, 255], 'one', 'text']];
    const quit = async () => {
      await cabinet.quit();
      await cabinet.page.locator('iframe[src$="web.html"]').waitFor({ state: 'detached' });
    };

    await cabinet.play('saver');
    expect(await inPage('localStorage instanceof Storage')).toBe(isReal);
    await inPage(`localStorage.best = 12, save('saves', ${SLOT})`);
    await quit();
    const backup = join(scratchFolder(), 'backup.zip');
    expect((await cabinet.cli('backup', backup)).code).toBe(0);
    await cabinet.play('other');
    expect(await inPage(stored)).toEqual([null, undefined, undefined]);

    await cabinet.service.stop();
    cpSync(saver('saver', '2'), join(cabinet.service.data, 'plugins', 'saver'), { recursive: true });
    await cabinet.restart();
    await cabinet.play('saver');
    expect(await inPage(stored)).toEqual(whole);
    if (!isReal) return;

    await inPage(`save('hoard', new Uint8Array(${STORAGE_LIMIT_BYTES}))`);
    await expect
      .poll(() => logged(cabinet, 'saver played on'))
      .toEqual([expect.stringMatching(/"hoard" has passed 16 MB/)]);
    await expect.poll(() => inPage(`save('hoard', 1).catch(({ name }) => name)`)).toBe('QuotaExceededError');
    expect(await inPage(`localStorage.best = 13, save('saves', {})`)).toBe(2);
    await quit();
    expect(statSync(join(cabinet.service.data, 'web-storage', 'saver', 'databases.json')).size).toBeLessThan(2000);

    await cabinet.service.stop();
    const restored = await cabinet.cli('restore', backup);
    expect(restored.code, restored.stderr).toBe(0);
    await cabinet.restart();
    await cabinet.play('saver');
    expect(await inPage(stored)).toEqual(whole);
  },
);
