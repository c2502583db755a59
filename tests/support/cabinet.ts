import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import which from 'which';
import { DOUBLE_PRESS_MS } from '#core/input/double-press.ts';
import inputForm from '#schemas/settings/input.schema.json' with { type: 'json' };
import { pulseKey } from './door.ts';
import { scratchFolder, startService, upright } from './service.ts';

export const KEYS = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  a: 'ControlLeft',
  b: 'AltLeft',
  c: 'Space',
  start: 'Digit1',
  pause: 'KeyP',
  option: 'Escape',
  'p2.up': 'KeyR',
  'p2.down': 'KeyF',
  'p2.left': 'KeyD',
  'p2.right': 'KeyG',
  'p2.a': 'KeyA',
  'p2.b': 'KeyS',
  'p2.c': 'KeyQ',
  'p2.start': 'Digit2',
  coin1: 'Digit5',
  coin2: 'Digit6',
  service: 'Digit9',
  test: 'F2',
};

/** A busy test machine must not pass for a hung game, an absent player or a held switch. */
const PATIENT = {
  'system.stallSeconds': 60,
  'attract.slideSeconds': 60,
  'attract.menuIdleSeconds': 600,
  'input.repeatDelay': 1000,
};

const MOST_PRESSES = 200;
const MOST_WAIT_MS = 60_000;
const NEVER_DOUBLED = /(up|down|left|right|service)$|^coin/;
/** What a screen has only when it is ready for the controls. */
const ONCE_LOADED = { game: '.playing', scores: '.score-sheet' };

export const launchBrowser = (args = []) =>
  chromium.launch({
    executablePath: which.sync('chromium'),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--site-per-process',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE *.localhost',
      ...args,
    ],
  });

function nested(dotted) {
  const root = {};
  for (const [key, value] of Object.entries(dotted)) {
    const path = key.split('.');
    let node = root;
    for (const name of path.slice(0, -1)) node = node[name] ??= {};
    node[path.at(-1)] = value;
  }
  return root;
}

/** A key that closes again sooner has only bounced. */
const OPEN_MS = inputForm.properties.debounce.default + 2;
const releasedAt = new Map();

async function pressKey(page, key) {
  if (key === KEYS.coin1 || key === KEYS.coin2) return pulseKey(page, key);
  // It is the service that opens the menu, a moment after the press.
  const menu = page.locator('main[data-screen="operator"]');
  const opensMenu = key === KEYS.test && (await menu.count()) === 0;
  const early = (releasedAt.get(key) ?? Number.NEGATIVE_INFINITY) + OPEN_MS - performance.now();
  if (early > 0) await delay(early);
  await page.keyboard.press(key);
  releasedAt.set(key, performance.now());
  if (opensMenu) await menu.waitFor();
}

/** After a backlog a serial pad's clock runs ahead, which brings its next two presses closer together. */
const PAD_CLOCK_LEAD_MS = 150;

/** Keeps a player's two presses of one button, or of the pointer, far enough apart to be meant. No other press waits. */
function spacer(marginMs = 1) {
  const lastOf = new Map();
  return async (button, act) => {
    const presser = /^(p[2-4]|coin|Key)/.exec(button)?.[0];
    const last = lastOf.get(presser);
    const early =
      last?.button === button && !NEVER_DOUBLED.test(button)
        ? last.time + DOUBLE_PRESS_MS + marginMs - performance.now()
        : 0;
    if (early > 0) await delay(Math.ceil(early));
    await act();
    lastOf.set(presser, { button, time: performance.now() });
  };
}

/** Ways to work the host's screens. Controls are pressed on the keyboard, unless `sendByPad` is given. */
export function driverOf(page, sendByPad = undefined) {
  const send = sendByPad ?? ((control) => pressKey(page, KEYS[control] ?? control));
  const apart = spacer(sendByPad ? PAD_CLOCK_LEAD_MS : 1);
  const press = async (...controls) => {
    for (const control of controls) await apart(control, () => send(control));
  };
  const textOf = (selector) => page.locator(selector).first().textContent();
  const attributeOf = (selector, name) => page.locator(selector).first().getAttribute(name);
  /** Presses a control, and waits for each press to show, until `read` gives what is wanted. */
  const pressUntil = async (control, read, wanted) => {
    const passed = new Set();
    for (let presses = 0, seen = await read(); seen !== wanted; presses++) {
      passed.add(seen);
      if (presses > MOST_PRESSES) throw new Error(`"${wanted}" was not reached with ${control}, only ${[...passed]}.`);
      await press(control);
      const before = seen;
      for (let looks = 0; seen === before && looks < MOST_PRESSES; looks++) seen = await read();
    }
  };

  const driver = {
    press,
    /** Presses with no pause, so that a button given twice is a doubled press. */
    async hammer(...controls) {
      await apart(controls[0], async () => {
        for (const control of controls) await send(control);
      });
    },
    /** Clicks or taps an element, as a press that is meant. */
    click: (selector) => apart('pointer', () => page.locator(selector).first().click()),
    tap: (selector) => apart('pointer', () => page.locator(selector).first().tap()),
    screen: () => attributeOf('main', 'data-screen'),
    /** Also waits out the moment after game over in which buttons do not count. */
    async waitForScreen(name) {
      await page.locator(`#screen:not(.settling) main[data-screen="${name}"]`).waitFor();
      if (name in ONCE_LOADED) await page.locator(ONCE_LOADED[name]).waitFor();
    },
    /** Moves to the menu row with this id. */
    focusRow: (id, control = 'down') => pressUntil(control, () => attributeOf('.row.focus', 'data-row'), id),
    /** Opens one row after another. */
    async choose(...ids) {
      for (const id of ids) {
        await driver.focusRow(id);
        await press('a');
      }
    },
    /** The same, with the two buttons of the coin door alone. */
    async chooseAtDoor(...ids) {
      for (const id of ids) {
        await driver.focusRow(id, 'service');
        await press('test');
      }
    },
    /** Steps a row until it shows this value. */
    async setRow(id, value, control = 'right') {
      await driver.focusRow(id);
      await pressUntil(control, () => textOf('.row.focus .value'), String(value));
    },
    /** Presses keys of the on-screen keyboard, by their names. */
    async pressKeys(...names) {
      for (const name of names) {
        await pressUntil('right', () => attributeOf('.cell.focus', 'data-key'), name);
        await press('a');
      }
    },
    /** From attract mode or game select to a game's options. */
    async openGame(id) {
      if ((await driver.screen()) === 'attract') await press('c');
      await driver.waitForScreen('select');
      await pressUntil('right', () => attributeOf('.select', 'data-game'), id);
      await press('a');
      await driver.waitForScreen('setup');
    },
    async play(id, { players = 1 } = {}) {
      await driver.openGame(id);
      if (await page.locator('[data-row="players"]').count()) await driver.setRow('players', players);
      await press('start');
      await driver.waitForScreen('game');
    },
    async quit() {
      await press('option');
      await driver.waitForScreen('paused');
      await driver.choose('yes');
      await page.locator('main:not([data-screen="paused"])').waitFor();
    },
    stage: () => page.frames().findLast((frame) => frame.url().includes('.localhost')),
    /** What the running scene's `inspect` returns. */
    inspect: () => driver.stage().evaluate('inspectGame()'),
    /** Waits for the game to reach a state, and returns it. */
    async inspectUntil(reached) {
      for (const deadline = performance.now() + MOST_WAIT_MS; ; ) {
        const state = await driver.inspect();
        if (state && reached(state)) return state;
        if (performance.now() > deadline)
          throw new Error(`The game never reached ${reached}: ${JSON.stringify(state)}`);
      }
    },
    /** A picture of the page, once its entrances have played. */
    async shot(path) {
      await page.evaluate('Promise.all([...document.images].map((image) => image.decode().catch(() => {})))');
      await page.evaluate(
        'new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => requestAnimationFrame(done))))',
      );
      await page.screenshot({ path, animations: 'disabled' });
    },
  };
  return driver;
}

/**
 * The real command, shown in a real Chromium. `settings` has dotted keys, and `games` lists built game folders to
 * install. The rest is passed to `startService`.
 */
export async function startCabinet({
  size = [1280, 720],
  settings = {},
  games = [],
  touch = false,
  browserArgs = [],
  data = scratchFolder(),
  ...options
} = {}) {
  const launching = launchBrowser(browserArgs);
  for (const game of games) cpSync(game, join(data, 'plugins', basename(game)), { recursive: true });
  const settingsFile = join(scratchFolder(), 'settings.json');
  writeFileSync(settingsFile, JSON.stringify(nested({ ...PATIENT, ...settings })));
  const browser = await launching;
  try {
    const imported = await upright(['config', 'import', settingsFile, '--data', data]);
    if (imported.code !== 0) throw new Error(imported.stderr);
    const page = await browser.newPage({ viewport: { width: size[0], height: size[1] }, hasTouch: touch });
    page.setDefaultTimeout(MOST_WAIT_MS);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.stack || error.message));

    let serviceEdges = 0;
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        if (payload.includes('"a":["edge"')) serviceEdges++;
      }),
    );

    const cabinet = {
      ...driverOf(page),
      /** Taps buttons of a serial pad and, as with a key, resolves once the page has had them. */
      tapOn: (pad, ...names) => cabinet.edgesAfter(() => pad.tap(...names), 2 * names.length),
      /** Works one of the service's devices, and resolves once the page has had so many edges. */
      async edgesAfter(work, count) {
        const wanted = serviceEdges + count;
        work();
        for (const deadline = performance.now() + MOST_WAIT_MS; serviceEdges < wanted; await page.evaluate('0'))
          if (performance.now() > deadline) throw new Error(`${wanted - serviceEdges} of ${count} edges never came.`);
      },
      service: await startService({ data, ...options }),
      browser,
      page,
      /** Uncaught errors of the host and its games. */
      errors,
      cli: (...words) => cabinet.service.cli(...words),
      status: () => cabinet.service.call.status(),
      /** Presses while the service is stopped, so that all of them come before its answer. */
      async pressBeforeTheAnswer(...controls) {
        cabinet.service.child.kill('SIGSTOP');
        await cabinet.hammer(...controls).finally(() => cabinet.service.child.kill('SIGCONT'));
      },
      async show() {
        await page.goto('about:blank');
        await page.goto(cabinet.service.url.href);
        await page.locator('main').waitFor();
      },
      async restart(signal: NodeJS.Signals = 'SIGKILL') {
        await cabinet.service.stop(signal);
        cabinet.service = await startService({ data, ...options });
        await cabinet.show();
      },
      async close() {
        await Promise.all([browser.close(), cabinet.service.stop()]);
      },
    };
    await cabinet.show();
    return cabinet;
  } catch (error) {
    await browser.close();
    throw error;
  }
}
