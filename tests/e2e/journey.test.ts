/** From attract mode to a score that outlives SIGKILL, once with each kind of device and nothing else. */
import { expect, onTestFinished, test } from 'vitest';
import manifest from '#plugins/tautology/manifest.json';
import { driverOf, startCabinet } from '#tests/support/cabinet.ts';
import { JaguarPad } from '#tests/support/serial-pad.ts';
import {
  expectSeat,
  getCheckmated,
  pointingHand,
  seatOf,
  stickHand,
  takePairs,
  waitForPad,
} from './tautology/hands.ts';

const NAME = 'ACE';
/** It ranks as standard does, and is quicker to be checkmated on. */
const [VERY_HARD] = manifest.options.properties.more.properties.tiles['x-presets'];

function byButtons(driver) {
  return {
    async startGame() {
      await driver.openGame('tautology');
      await driver.press('a');
    },
    hand: stickHand(driver.press),
    enterName: () => driver.pressKeys(...NAME, 'Done'),
    async openScores() {
      await driver.openGame('tautology');
      await driver.press('b');
      await driver.waitForScreen('select');
      await driver.press('b');
    },
  };
}

function byMouse({ page, click, waitForScreen }) {
  const clickHint = (control) => click(`.hint[data-control="${control}"]`);
  const findGame = async () => {
    await click('.attract');
    await waitForScreen('select');
    if ((await page.getAttribute('.select', 'data-game')) !== 'tautology') await page.click('[data-thumb="tautology"]');
    await page.waitForSelector('.select[data-game="tautology"]');
  };
  return {
    async startGame() {
      await findGame();
      await click('.heroes');
      await click('[data-row="play"]');
    },
    hand: pointingHand((x, y) => page.mouse.click(x, y)),
    async enterName() {
      for (const key of [...NAME, 'Done']) await page.click(`[data-key="${key}"]`);
    },
    async openScores() {
      await findGame();
      await clickHint('b');
    },
  };
}

async function start(args = []) {
  const cabinet = await startCabinet({
    size: [640, 480],
    args,
    settings: { 'games.tautology.options.more.tiles': VERY_HARD.values },
  });
  onTestFinished(() => cabinet.close());
  return cabinet;
}

async function journey(cabinet, visitor, ready = async () => {}) {
  await ready();
  await cabinet.waitForScreen('attract');
  await visitor.startGame();
  await cabinet.waitForScreen('game');
  await takePairs(cabinet, 0, visitor.hand);
  await expectSeat(cabinet, 0, { level: 2, helps: 3 });
  const { score: cleared } = await seatOf(cabinet);
  expect(cleared).toBeGreaterThan(48 * 50 + 1000);

  const level = await getCheckmated(cabinet, visitor.hand);
  await cabinet.waitForScreen('name');
  const words = await cabinet.page.innerText('main');
  expect(words).toMatch(/Checkmate/i);
  const [score] = words.match(/\d+,\d{3}/);
  expect(Number(score.replace(',', ''))).toBeGreaterThan(cleared);
  await visitor.enterName();
  await cabinet.waitForScreen('scores');

  await cabinet.restart('SIGKILL');
  await ready();
  await visitor.openScores();
  await cabinet.waitForScreen('scores');
  await expect
    .poll(() => cabinet.page.innerText('.scores'))
    .toMatch(new RegExp(`Standard[^]*1\\s+${NAME}\\s+${score}\\s+${level}\\b`, 'i'));
  expect(cabinet.errors).toEqual([]);
}

test('by Jaguar packets on a pseudo-terminal', async () => {
  const pad = await JaguarPad.plugIn();
  onTestFinished(() => pad.close());
  const cabinet = await start(['--serial', pad.option]);
  await journey(cabinet, byButtons(driverOf(cabinet.page, (...names) => cabinet.tapOn(pad, ...names))), () =>
    waitForPad(cabinet, pad),
  );
});

test('by keyboard', async () => {
  const cabinet = await start();
  await journey(cabinet, byButtons(cabinet));
});

test('by mouse', async () => {
  const cabinet = await start();
  await journey(cabinet, byMouse(cabinet));
});
