import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { driverOf, startCabinet } from '#tests/support/cabinet.ts';
import { JaguarPad, switchPacket } from '#tests/support/serial-pad.ts';
import { scratchFolder, startService } from '#tests/support/service.ts';

let cabinet;
let pad;

beforeAll(async () => {
  pad = await JaguarPad.plugIn();
  cabinet = await startCabinet({
    size: [640, 480],
    games: [join(import.meta.dirname, 'slot')],
    args: ['--serial', pad.option],
    settings: { 'operator.chordSeconds': 1, 'coins.jamSeconds': 10 },
  });
  await cabinet.page.addInitScript(`
    WebSocket = class extends WebSocket {
      constructor(...args) { super(...args); window.lastSocket = this; }
    };`);
});
afterAll(() => Promise.all([cabinet?.close(), pad?.close()]));

const credits = async () => (await cabinet.status()).credits;
const totals = async () => (await cabinet.service.call.books()).period.totals;
const textOf = (selector) => cabinet.page.locator(selector).first().textContent();
const figuresOf = (label) =>
  cabinet.page.locator(`.row:has(.label:text-is("${label}")) .figures > span`).allTextContents();

/** Attract mode in a fresh page, at one coin a credit, with empty books. */
async function startAfresh() {
  await cabinet.show();
  await expect.poll(async () => (await cabinet.status()).devices[0]?.connected).toBe(true);
  const { call } = cabinet.service;
  await call.setSetting('coins', { freePlay: false, creditPrice: 25, chute2: 25 });
  await call.resetSettings('games.slot');
  await call.clearCredits(crypto.randomUUID());
  await call.clearBooks(crypto.randomUUID());
}

async function startServiceAgain() {
  const { data, url } = cabinet.service;
  cabinet.service = await startService({ data, args: ['--port', url.port, '--serial', pad.option] });
}

async function playSlot() {
  await startAfresh();
  await cabinet.press('coin1', 'coin1');
  await expect.poll(credits).toBe(2);
  await cabinet.play('slot');
}

test('with stick and buttons: set a price, insert coins, play, and read matching books', async () => {
  await cabinet.press('test');
  await cabinet.choose('coins');
  await cabinet.setRow('freePlay', 'Off');
  await cabinet.setRow('creditPrice', '$0.50');
  await cabinet.setRow('chute2', '$0.50');
  await cabinet.press('b');
  await cabinet.choose('games', 'slot');
  await cabinet.setRow('price', '2 cr');
  await cabinet.press('b', 'b', 'b');

  await cabinet.press('coin1', 'coin2');
  await expect.poll(() => textOf('.credits')).toBe('Credits 1 +$0.25');
  await cabinet.openGame('slot');
  await cabinet.press('a');
  await expect.poll(() => textOf('.notice')).toBe('Insert a coin to play.');
  await cabinet.press('coin1');
  await expect.poll(() => textOf('.row.focus .label')).toBe('Play');
  await cabinet.press('a');
  await cabinet.waitForScreen('game');
  await cabinet.press('a');
  await cabinet.waitForScreen('select');

  await cabinet.press('test');
  await cabinet.choose('books', 'totals');
  const books = [
    ['takings', 'Takings', '$1.00'],
    ['coins1', 'Chute 1 coins', '2'],
    ['coins2', 'Chute 2 coins', '1'],
    ['bought', 'Credits bought', '2'],
    ['spent', 'Credits spent', '2'],
    ['plays', 'Plays', '1'],
  ];
  for (const [id, label, figure] of books) {
    await cabinet.focusRow(id);
    expect(await figuresOf(label)).toEqual([figure, figure]);
  }
  await cabinet.press('b');
  await cabinet.choose('by-game');
  expect(await figuresOf('Slot')).toEqual(['1', expect.stringMatching(/^\d+:\d\d$/), '$1.00']);
  await cabinet.press('b');
  await cabinet.choose('by-day');
  expect(await textOf('.chart figcaption')).toMatch(/^Best: \$[01]\.\d\d/);
  await cabinet.press('b');
  await cabinet.choose('clear-books', 'yes', 'totals');
  await expect.poll(() => figuresOf('Takings')).toEqual(['$0.00', '$1.00']);
  expect(cabinet.errors).toEqual([]);
});

test('holding Left on the price stops at one coin, and only that price is stored', async () => {
  await startAfresh();
  const { call } = cabinet.service;
  await call.setSetting('coins.creditPrice', 100);
  await cabinet.press('coin1', 'coin1', 'coin1', 'test');
  await cabinet.choose('coins');
  await cabinet.focusRow('creditPrice');
  await cabinet.page.keyboard.down('ArrowLeft');
  await expect.poll(() => call.getSetting('coins.creditPrice')).not.toBe(100);
  await cabinet.page.keyboard.up('ArrowLeft');
  expect([await call.getSetting('coins.creditPrice'), await textOf('.row.focus .value')]).toEqual([25, '$0.25']);
  expect(await call.books()).toMatchObject({ credits: 0, change: 75 });
});

describe('each coin counts once', () => {
  test('and a spike on a keyboard or a serial line only as a spike', async () => {
    await startAfresh();
    const session = await cabinet.page.context().newCDPSession(cabinet.page);
    const now = Date.now() / 1000;
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Digit5', timestamp: now });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', code: 'Digit5', timestamp: now + 0.001 });
    pad.write(Buffer.concat([switchPacket('Coin2'), switchPacket()]));
    await expect.poll(totals).toMatchObject({ spikes: 2, coins1: 0, coins2: 0 });
  });

  test("from the service's devices and from the keyboard, with a picture for each", async () => {
    await startAfresh();
    for (const [index, insert] of [() => pad.tap('coin1'), () => cabinet.press('coin2')].entries()) {
      const shown = cabinet.page.locator('.coin-toast', { hasText: `${index + 1} credit` }).waitFor();
      await Promise.all([shown, insert()]);
    }
    expect(await totals()).toMatchObject({ coins1: 1, coins2: 1 });
  });

  test("from the service's devices all through a restart and a restore", async () => {
    await startAfresh();
    const { call } = cabinet.service;
    const backup = join(scratchFolder(), 'backup.zip');
    await call.backUp(backup);
    let coins = 0;
    const feeding = setInterval(() => pad.tap('coin1') ?? coins++, 50);
    try {
      for (const restart of [() => call.endRun('restart'), () => call.restore(backup)]) {
        await Promise.all([cabinet.page.waitForEvent('load'), restart()]);
        await cabinet.waitForScreen('attract');
      }
    } finally {
      clearInterval(feeding);
    }
    pad.tap('coin2');
    await expect.poll(totals).toMatchObject({ coins2: 1 });
    expect(await totals()).toMatchObject({ coins1: coins });
  });

  test('from the keyboard while the page is still loading, when other keys do nothing', async () => {
    await startAfresh();
    await cabinet.page.goto('about:blank');
    await cabinet.page.goto(`${cabinet.service.url.origin}/#not-yet`);
    await cabinet.page.getByText('not let in').waitFor();
    await cabinet.press('coin1', 'a', 'coin2', 'coin1');
    await cabinet.page.goto(cabinet.service.url.href);
    await expect.poll(totals).toMatchObject({ coins1: 2, coins2: 1 });
    expect(await cabinet.screen()).toBe('attract');
  });

  test('through a killed service and a page that is closed before it returns', async () => {
    await startAfresh();
    await cabinet.press('coin1', 'coin1');
    await cabinet.service.stop('SIGKILL');
    await cabinet.press('coin1', 'coin2');
    await cabinet.page.goto('about:blank');
    await startServiceAgain();
    await cabinet.show();
    await expect
      .poll(() => cabinet.page.evaluate('Object.keys(localStorage).filter((key) => /^coin/.test(key))'))
      .toEqual([]);
    expect(await totals()).toMatchObject({ coins1: 3, coins2: 1, bought: 4 });
  });
});

describe('refunds', () => {
  test('a continue is paid for, and a crash gives that payment back', async () => {
    await playSlot();
    await cabinet.press('b');
    await cabinet.waitForScreen('paused');
    await cabinet.choose('pay');
    await expect.poll(cabinet.inspect).toEqual([true]);
    expect(await credits()).toBe(0);
    await cabinet.press('c');
    await cabinet.waitForScreen('select');
    expect([await credits(), await totals()]).toMatchObject([1, { spent: 2, refunded: 1, failures: 1 }]);
  });

  test('a lost link and a killed service keep the game and the coins, and only a fresh page brings a refund', async () => {
    await playSlot();
    await cabinet.page.evaluate('lastSocket.close()');
    await cabinet.press('coin1');
    await expect.poll(totals).toMatchObject({ coins1: 3 });
    expect(await cabinet.status()).toMatchObject({ game: 'slot', credits: 2 });

    await cabinet.service.stop('SIGKILL');
    await cabinet.press('coin1');
    await startServiceAgain();
    await expect.poll(totals).toMatchObject({ coins1: 4, refunded: 0 });
    expect(await cabinet.status()).toMatchObject({ game: 'slot', credits: 3 });

    await cabinet.show();
    await expect.poll(credits).toBe(4);
  });
});

describe('access', () => {
  test('the two door buttons set a PIN, and Service gives a credit only outside the menu', async () => {
    await startAfresh();
    const door = driverOf(cabinet.page, (...controls) =>
      cabinet.tapOn(pad, ...controls.map((control) => (control === 'a' ? 'test' : 'service'))),
    );
    pad.tap('test');
    await door.choose('access', 'pin');
    for (const step of ['Enter it once more.', 'Choose a new PIN']) {
      await door.pressKeys('1', '1', '2', '3', 'done');
      await expect.poll(() => textOf('.help')).toContain(step);
    }
    await door.choose('back');
    await expect.poll(() => textOf('.page h2')).toBe('Operator');
    await door.choose('back');
    await cabinet.waitForScreen('attract');
    // The page answers this on the link that has told the service of the menu's closing.
    expect(await cabinet.status()).toMatchObject({ screen: 'attract' });
    pad.tap('service', 'coin1');
    await expect.poll(totals).toMatchObject({ service: 1, coins1: 1, bought: 1 });
  });

  test('the menu outlasts a lost link, and closes when the service has been killed', async () => {
    await startAfresh();
    await cabinet.press('test');
    await cabinet.page.evaluate('lastSocket.close()');
    await cabinet.choose('coins');
    await cabinet.setRow('freePlay', 'On');
    await expect.poll(() => cabinet.service.call.getSetting('coins.freePlay')).toBe(true);
    await cabinet.service.stop('SIGKILL');
    await startServiceAgain();
    await cabinet.waitForScreen('attract');
  });

  test.each([
    ['down+a+b', ['a', 'down', 'b']],
    ['up+b+start', ['start1', 'up', 'b']],
  ])('the chord %s starts no paid game, though its first button alone does', async (chord, buttons) => {
    await startAfresh();
    await cabinet.service.call.setPin('1123');
    await cabinet.service.call.setSetting('operator.chord', chord);
    onTestFinished(() => cabinet.service.call.resetSettings('operator.chord'));
    await cabinet.press('coin1');
    await cabinet.openGame('slot');
    // Or the first button would only double the press that has opened the game.
    await cabinet.press('down', 'up');
    for (const button of buttons) pad.press(button);
    await cabinet.page.locator('.pin-prompt').waitFor();
    pad.release(...buttons);
    await expect.poll(async () => (await cabinet.status()).held).toEqual([]);
    expect(await totals()).toMatchObject({ plays: 0 });
    await cabinet.press('b');
    await cabinet.openGame('slot');
    await cabinet.press('down', 'up');
    pad.tap(buttons[0]);
    await cabinet.waitForScreen('game');
    await cabinet.quit();
  });

  test('the chord asks for the PIN, and only the right one opens the menu', async () => {
    await cabinet.service.call.setPin('1123');
    await cabinet.show();
    pad.press('down', 'a', 'b');
    await cabinet.page.locator('.pin-prompt').waitFor();
    pad.release('down', 'a', 'b');
    pad.tap('9', '9', '9', '9', '#');
    await expect.poll(() => textOf('.pin-prompt .help')).toBe('That is not the PIN.');
    expect(await cabinet.screen()).not.toBe('operator');
    await cabinet.pressKeys('1', '1', '2', '3', 'done');
    await cabinet.waitForScreen('operator');
    expect(await cabinet.page.locator('.pin-prompt').count()).toBe(0);
  });
});
