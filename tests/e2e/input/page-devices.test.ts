import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { startProbeCabinet } from './probe.ts';

let cabinet;
let page;
beforeAll(async () => {
  cabinet = await startProbeCabinet({ touch: true });
  page = cabinet.page;
});
afterEach(async () => {
  for (const key of ['input', 'display']) await cabinet.service.call.resetSettings(key);
  expect(cabinet.errors).toEqual([]);
});
afterAll(() => cabinet?.close());

describe('keyboard', () => {
  test('a change of layout applies at once, and hints name its buttons', async () => {
    await cabinet.playProbe();
    await cabinet.configure({ 'input.keyboard': 'x-arcade' });
    await cabinet.press('Numpad8');
    await expect.poll(cabinet.presses).toEqual(['p1.up']);
    await expect
      .poll(() => page.locator('.button-bar kbd').allTextContents())
      .toEqual(expect.arrayContaining(['Stick', '1', '2']));
  });

  test('presses that add up to shortcuts go to the game and not the browser', async () => {
    await cabinet.playProbe(2);
    await page.evaluate(
      "leaked = []; addEventListener('keydown', (key) => key.defaultPrevented || leaked.push(key.code))",
    );
    await cabinet.press('Control+KeyW', 'Control+KeyR', 'Control+KeyQ', 'Alt+ArrowLeft');
    await expect.poll(cabinet.presses).toEqual(['p1.a', 'p2.d', 'p1.a', 'p2.up', 'p1.a', 'p2.c', 'p1.b', 'p1.left']);
    expect(await page.evaluate('leaked')).toEqual([]);
  });

  test('a key is released when the window loses focus, and its auto-repeat afterwards is no press', async () => {
    await cabinet.playProbe();
    await page.keyboard.down('Space');
    expect(await cabinet.held()).toEqual(['p1.c']);
    await page.evaluate("dispatchEvent(new Event('blur'))");
    expect(await cabinet.held()).toEqual([]);
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await cabinet.press('a');
    await expect.poll(cabinet.presses).toEqual(['p1.c', 'p1.a']);
  });

  test('a stick, A and Start can pause and quit, and the button that quit launches nothing', async () => {
    await cabinet.playProbe();
    await cabinet.press('start');
    await cabinet.choose('quit');
    await cabinet.focusRow('yes');
    await page.keyboard.down('ControlLeft');
    await cabinet.waitForScreen('select');
    await page.keyboard.down('ControlLeft');
    expect(await cabinet.status()).toMatchObject({ screen: 'select', held: ['p1.a'] });
    await page.keyboard.up('ControlLeft');
    expect(await cabinet.screen()).toBe('select');
  });

  test('hammering A through game over enters no name', async () => {
    await cabinet.playProbe();
    // The page does the hammering, so that a slow test machine cannot leave gaps in it.
    await page.evaluate(`presses = 0; hammer = setInterval(() => {
      if (document.querySelector('[data-screen=name]')) presses++;
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'ControlLeft' }));
    }, 100)`);
    await cabinet.press('End');
    await page.locator('main[data-screen=name]').waitFor();
    const atFirst = await page.locator('main').textContent();
    await expect.poll(() => page.evaluate('presses')).toBeGreaterThan(12);
    await page.evaluate('clearInterval(hammer)');
    expect([await cabinet.screen(), await page.locator('main').textContent()]).toEqual(['name', atFirst]);
  });
});

describe('pointers', () => {
  const last = async () => (await cabinet.pointers()).at(-1);

  test('a stick steers its own pointer in a game, and is a stick again in the pause menu', async () => {
    await cabinet.configure({ 'input.pointers.p2': { stick: true, speedX: 10 } });
    await cabinet.playProbe(2);
    await page.keyboard.down('KeyG');
    await expect.poll(last).toMatchObject({ player: 2, source: 'stick', x: 1 });
    await page.keyboard.up('KeyG');
    await cabinet.press('p2.b', 'left');
    await expect.poll(cabinet.presses).toEqual(['p1.left']);
    expect(await last()).toMatchObject({ player: 2, phase: 'up', button: 'secondary' });
    expect(await page.getByLabel("Player 2's pointer").count()).toBe(1);
    await cabinet.press('start');
    await cabinet.focusRow('quit', 'p2.down');
  });

  test('two mouse buttons that overlap each go down and up', async () => {
    await cabinet.playProbe();
    await page.mouse.move(100, 100);
    for (const phase of ['down', 'up']) for (const button of ['left', 'right']) await page.mouse[phase]({ button });
    const clicks = async () =>
      (await cabinet.pointers()).flatMap(({ phase, button }) => (phase === 'move' ? [] : `${button} ${phase}`));
    await expect.poll(clicks).toEqual(['primary down', 'secondary down', 'primary up', 'secondary up']);
  });

  test('a limited mouse gets there in steps', async () => {
    await cabinet.configure({ 'input.pointers.mousePlayer': 2, 'input.pointers.p2': { limitMouse: true, speedX: 3 } });
    await cabinet.playProbe(2);
    await page.mouse.move(0, 240);
    await expect.poll(last).toMatchObject({ player: 2, source: 'mouse', x: 0 });
    expect((await cabinet.pointers()).length).toBeGreaterThan(8);
  });

  test.each([
    [90, [160, 120]],
    [180, [480, 120]],
    [270, [480, 360]],
  ])('turned by %i°, touch and the mouse turn too', async (rotation, lowerLeft) => {
    await cabinet.configure({ 'display.rotation': rotation, 'display.overscan': 2 });
    await cabinet.playProbe();
    await page.touchscreen.tap(...lowerLeft);
    await expect.poll(last).toMatchObject({ source: 'touch', phase: 'up', x: expect.closeTo(0.24, 1) });
    expect((await last()).y).toBeGreaterThan(0.7);

    await page.mouse.move(300, 200);
    await expect.poll(last).toMatchObject({ source: 'mouse' });
    const from = await last();
    await page.mouse.move(360, 200);
    await expect.poll(async () => (await last()).x).toBeGreaterThan(from.x + 0.05);
    expect((await last()).y).toBe(from.y);
  });

  test('on a turned screen, a click lands where the pointer is drawn', async () => {
    await cabinet.configure({ 'display.rotation': 180 });
    await cabinet.show();
    await cabinet.press('test');
    const { x, y, width, height } = await page.locator('.row', { hasText: 'Controls' }).boundingBox();
    await page.mouse.click(640 - x - width / 2, 480 - y - height / 2);
    await expect.poll(() => page.locator('h2').textContent()).toBe('Controls');
  });
});

describe('Gamepad API', () => {
  beforeAll(() => page.addInitScript("Object.defineProperty(navigator, 'platform', { value: 'Win32' })"));
  const pad = (index, id, axes = [0, 0]) => ({
    index,
    id,
    mapping: '',
    axes,
    buttons: Array.from({ length: 12 }, () => ({ pressed: false })),
  });
  const plugIn = (pads) =>
    page.evaluate(
      `pads = ${JSON.stringify(pads)}; navigator.getGamepads = () => pads; dispatchEvent(new Event('gamepadconnected'))`,
    );

  test('a pad after a gap in the list works, hat and all, and lets go when unplugged', async () => {
    await cabinet.playProbe();
    await plugIn([null, pad(1, 'Encoder', [0.00392, 0.00392, 3.28571])]);
    expect(await cabinet.held()).toEqual([]);
    await page.evaluate('pads[1].axes[2] = -5 / 7; pads[1].buttons[0].pressed = true');
    await expect.poll(cabinet.presses).toEqual(['p1.a', 'p1.right', 'p1.up']);
    await page.evaluate('pads = []');
    await expect.poll(cabinet.held).toEqual([]);
  });

  test('identical pads are told apart by asking player 1 to press Start', async () => {
    await cabinet.playProbe(2);
    await plugIn([pad(0, 'Twin'), pad(1, 'Twin')]);
    await page.getByText('Player 1, press Start').waitFor();
    await page.evaluate('pads[1].buttons[9].pressed = true');
    await page.locator('.input-request').waitFor({ state: 'detached' });
    await page.evaluate('pads[0].axes[0] = 1; pads[1].axes[0] = -1');
    await expect.poll(cabinet.presses).toEqual(['p2.right', 'p1.left']);
  });
});
