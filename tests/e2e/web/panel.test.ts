import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { colorsAt, logged, pageOf, webGame } from './pages.ts';

const KEYS = `<canvas id="view" width="4" height="3" style="margin: 30px; width: 200px; height: 150px"></canvas><script>
  Object.prototype.twin = function () {};
  var parent = 1, origin = 2, Event = 3;
  const pen = view.getContext('2d');
  pen.fillStyle = '#0000ff', pen.fillRect(0, 0, 4, 3), pen.fillStyle = '#00ff00', pen.fillRect(0, 0, 2, 3);
  var heard = [], clicks = [], pads = [], polled = new Set();
  for (const type of ['keydown', 'keypress', 'keyup'])
    document.addEventListener(type, (e) => heard.push([type, e.key, e.code, e.keyCode].join()));
  view.onclick = (e) => clicks.push([Math.round(e.offsetX / 10), Math.round(e.offsetY / 10)]);
  addEventListener('gamepadconnected', ({ gamepad }) => pads.push(gamepad.mapping + gamepad.index));
  (function poll() {
    for (const pad of navigator.getGamepads()) {
      pad?.buttons.forEach(({ pressed }, at) => pressed && polled.add(pad.index + ' button ' + at));
      if (pad?.axes[0]) polled.add(pad.index + ' axis ' + pad.axes[0]);
    }
    requestAnimationFrame(poll);
  })();
</script>`;
const BUTTONS = `<div style="width: 300px; height: 200px; background: #246">
  <button style="width: 300px; height: 150px" onclick="taps++">Tap</button><button onclick="begun++">Play</button>
</div><script>var taps = 0, begun = 0;</script>`;
/** Speaks RCade's messages as its client libraries do. */
const RCADE = `<p>Spin</p><script>
  var heard = [], turned = 0, keys = 0, resolution;
  onkeydown = () => keys++;
  const acquire = (name) => new Promise((resolve) => {
    addEventListener('message', ({ data, ports }) => data.nonce === name && resolve(ports[0]));
    parent.postMessage({ type: 'acquire_plugin_channel', nonce: name, channel: { name, version: '^1.0.0' } }, '*');
  });
  acquire('@rcade/input-classic').then((port) => (port.onmessage = ({ data }) => data.pressed && heard.push(data)));
  acquire('@rcade/input-spinners').then((port) => {
    port.onmessage = ({ data }) => (data._nonce ? (resolution = data.step_resolution) : (turned += data.spinner1_step_delta));
    port.postMessage({ type: 'get_config', _nonce: 'n' });
  });
  function quit() {
    parent.postMessage({ type: 'quit', options: { type: 'return-to-menu' } }, '*');
    for (;;);
  }
</script>`;
const CITIZEN = `<p>Hi</p><script>
  sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
  var speed = window.cabinet?.options.speed;
  cabinet.controls.onPress(({ control }) => (sessionStorage.heard = (sessionStorage.heard ?? '') + control));
  cabinet.onJoin((player) => (window.joined = player));
</script>`;

let cabinet;
const inPage = (code) => pageOf(cabinet).evaluate(code);
const seen = (code) => expect.poll(() => inPage(code));
const two = { players: { min: 1, max: 2 } };

beforeAll(async () => {
  const games = [
    webGame('keys', { 'index.html': KEYS }, { ...two, keys: { p1: { b: 'KeyJ+Period' } } }),
    webGame('buttons', { 'index.html': BUTTONS }),
    webGame('rcade', { 'index.html': RCADE }, { ...two, screen: { width: 336, height: 262 } }),
    webGame(
      'citizen',
      { 'index.html': CITIZEN },
      {
        ...two,
        joinInPlay: true,
        options: {
          type: 'object',
          properties: { speed: { title: 'Speed', type: 'integer', minimum: 1, maximum: 9, default: 7 } },
        },
        scores: { tables: [{ id: 'best', title: 'Best' }] },
      },
    ),
  ];
  cabinet = await startCabinet({ size: [640, 480], games });
});
afterEach(() => cabinet.show());
afterAll(() => cabinet?.close());

test('a small canvas fills the screen, sharp, and the panel is keys, gamepads and a pointer', async () => {
  await cabinet.play('keys', { players: 2 });
  const edges = await colorsAt(cabinet, [15, 220], [30, 3], [317, 220], [323, 220], [610, 440], [625, 220]);
  expect(edges).toEqual(['000000', '00ff00', '00ff00', '0000ff', '0000ff', '000000']);
  await expect.poll(() => cabinet.page.locator('.hint[data-control="c"] span').textContent()).toBe('X');

  await cabinet.press('right');
  await seen('heard.splice(0, heard.length > 1 ? 2 : 0)').toEqual([
    'keydown,ArrowRight,ArrowRight,39',
    'keyup,ArrowRight,ArrowRight,39',
  ]);
  await cabinet.press('a', 'b', 'p2.left');
  await seen(`heard.filter((line) => line.startsWith('keyup')).length`).toBe(4);
  expect((await inPage('heard')).filter((line) => !line.startsWith('keyup'))).toEqual([
    ...['keydown, ,Space,32', 'keypress, ,Space,32', 'keydown,j,KeyJ,74', 'keypress,j,KeyJ,106'],
    ...['keydown,.,Period,190', 'keypress,.,Period,46', 'keydown,a,KeyA,65', 'keypress,a,KeyA,97'],
  ]);
  expect(await inPage('[pads, [...polled].sort()]')).toEqual([
    ['standard0', 'standard1'],
    ['0 axis 1', '0 button 0', '0 button 1', '0 button 15', '1 axis -1', '1 button 14'],
  ]);

  await cabinet.press('start');
  await seen('clicks.length').toBe(1);
  await cabinet.page.mouse.click(171, 357);
  await seen('clicks.map(([x]) => x)').toEqual([10, 5]);
  expect(await inPage('clicks[1][1]')).toBe(12);

  await cabinet.page.keyboard.down('Digit1');
  await cabinet.waitForScreen('paused');
  await cabinet.page.keyboard.up('Digit1');
  await cabinet.choose('stick');
  await cabinet.page.getByText('Right click').waitFor();
  await cabinet.page.keyboard.press('ArrowUp');
  expect(await inPage('clicks.length')).toBe(2);
  await cabinet.press('a');
  await seen('clicks.length').toBe(3);
});

test('in a game of buttons, Start finds Play and the stick is a pointer', async () => {
  await cabinet.play('buttons');
  await cabinet.page.getByText('Right click').waitFor();
  await cabinet.press('start');
  await seen('[begun, taps]').toEqual([1, 0]);
  await cabinet.press('right', 'a');
  await seen('[begun, taps]').toEqual([1, 1]);
});

test('an RCade game gets its buttons and spinners, and no keys, and can quit', async () => {
  await cabinet.play('rcade', { players: 2 });
  await seen('[resolution, innerWidth, innerHeight]').toEqual([64, 336, 262]);
  await cabinet.press('a', 'p2.up', 'p2.start', 'right');
  await seen('heard').toEqual([
    { type: 'button', player: 1, button: 'A', pressed: true },
    { type: 'button', player: 2, button: 'UP', pressed: true },
    { type: 'system', player: 0, button: 'TWO_PLAYER', pressed: true },
    { type: 'button', player: 1, button: 'RIGHT', pressed: true },
  ]);
  await seen('turned').toBeGreaterThan(0);
  await cabinet.page.mouse.move(630, 100);
  await inPage('turned = 0');
  await cabinet.page.mouse.move(10, 100, { steps: 2 });
  await seen('turned').toBeLessThan(-50);
  expect(await inPage('keys')).toBe(0);
  await inPage('void setTimeout(quit)');
  await cabinet.waitForScreen('select');
  expect(logged(cabinet, 'The game rcade failed')).toEqual([]);
});

test('a page has the cabinet, through a reload: options, controls, a second player and scores', async () => {
  await cabinet.play('citizen');
  expect(await inPage('speed')).toBe(7);
  await inPage('void setTimeout(() => location.reload())');
  await seen('window.speed && sessionStorage.loads').toBe('2');
  await cabinet.press('b', 'p2.start');
  await seen('[sessionStorage.heard, window.joined, cabinet.players]').toEqual(['b', 2, 2]);
  await inPage(`cabinet.gameOver('1053', 7)`);
  await cabinet.waitForScreen('name');
  const [{ entries }] = await cabinet.service.call.scoreBoards('citizen');
  expect(entries.map(({ score }) => score)).toEqual([1053, 7]);
});

test('the operator changes a key while trying the game, and players then get it', async () => {
  const firstKey = async (control) => {
    await inPage('heard.length = 0');
    await cabinet.press(control);
    await seen('heard.length').toBeGreaterThan(0);
    return inPage('heard[0]');
  };
  await cabinet.press('test');
  await cabinet.choose('games', 'keys', 'mapping', 'try');
  await cabinet.page.locator('.trying.started p').waitFor();
  expect(await firstKey('a')).toBe('keydown, ,Space,32');
  await inPage('window.same = true, localStorage.tried = 1');
  await cabinet.page.keyboard.down('Digit1');
  await cabinet.page.locator('[data-row="try"]').waitFor();
  await cabinet.page.keyboard.up('Digit1');
  await cabinet.setRow('directions', 'W A S D');
  await cabinet.choose('a');
  await cabinet.pressKeys('Enter');
  await cabinet.choose('try');
  expect(await firstKey('a')).toBe('keydown,Enter,Enter,13');
  expect(await inPage('same')).toBe(true);
  await cabinet.page.keyboard.press('F2');
  await cabinet.page.locator('[data-row="try"]').waitFor();

  await cabinet.restart();
  await cabinet.play('keys');
  expect(await firstKey('up')).toBe('keydown,w,KeyW,87');
  await seen('heard.length').toBe(3);
  expect(await firstKey('b')).toBe('keydown,j,KeyJ,74');
  expect(await inPage('localStorage.length')).toBe(0);
});
