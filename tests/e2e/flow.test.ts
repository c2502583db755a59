import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { startCabinet } from '#tests/support/cabinet.ts';
import { PROBE } from '#tests/support/probe.ts';

let cabinet;
beforeAll(async () => {
  cabinet = await startCabinet({ size: [640, 480], games: [PROBE], touch: true });
});
afterAll(async () => {
  await cabinet.close();
  expect(cabinet.errors).toEqual([]);
});

const inGame = (code) => cabinet.stage().evaluate(code);
const heard = async () => (await cabinet.inspect()).heard;
const labels = () => cabinet.page.locator('.row .label').allTextContents();
const set = (key, value) => cabinet.service.call.setSetting(key, value);
const names = async () =>
  (await cabinet.service.call.scoreBoards('probe'))[0].entries.map(({ name, score }) => [name, score]);

test('on a new cabinet, A again and again leads into a game', async () => {
  for (const screen of ['select', 'setup', 'game']) {
    await cabinet.press('a');
    await cabinet.waitForScreen(screen);
  }
  expect(await cabinet.status()).toMatchObject({ screen: 'game', game: 'concentration' });
  await cabinet.quit();
  await cabinet.waitForScreen('select');
});

describe('options', () => {
  test('are drawn from the schema and reach the game; the next stranger gets the standard ones, and can bring them back', async () => {
    await cabinet.openGame('probe');
    expect(await cabinet.page.locator('aside .pitch').textContent()).toBe('<b>Stays text</b>');
    expect(await labels()).toEqual(['Play', 'Players', 'Pace', 'Delay', 'Mix', 'How to play']);
    await cabinet.setRow('players', 2);
    await cabinet.setRow('pace', 'Endless');
    await cabinet.setRow('teams', 'On');
    await cabinet.setRow('delay', 1.5);
    await cabinet.choose('play');
    await cabinet.waitForScreen('game');
    const chosen = { players: 2, options: { pace: 'off', teams: true, delay: 1.5, mix: { red: 2, blue: 2 } } };
    expect(await cabinet.inspect()).toMatchObject(chosen);
    await inGame('cabinet.storage.set("visits", [1])');
    await cabinet.quit();

    await cabinet.restart();
    await cabinet.openGame('probe');
    await cabinet.press('start');
    await cabinet.waitForScreen('game');
    expect(await cabinet.inspect()).toMatchObject({ players: 1, options: { pace: 'slow', teams: false, delay: 1 } });
    await cabinet.quit();

    await cabinet.openGame('probe');
    await cabinet.choose('last-options', 'play');
    await cabinet.waitForScreen('game');
    expect(await cabinet.inspect()).toMatchObject(chosen);
    expect(await inGame('cabinet.storage.get("visits")')).toEqual([1]);
    await cabinet.quit();
  });

  test('a set that breaks its total is explained, and never reaches the game', async () => {
    await cabinet.openGame('probe');
    await cabinet.choose('mix');
    await cabinet.setRow('red', 3);
    await expect
      .poll(() => cabinet.page.locator('.help').textContent())
      .toBe('Pieces can come to at most 4. You have 5.');
    await cabinet.press('b');
    await cabinet.choose('yes', 'play');
    await cabinet.waitForScreen('game');
    expect((await cabinet.inspect()).options.mix).toEqual({ red: 2, blue: 2 });
    await cabinet.quit();
  });

  test('what a player types into an option goes through the name filter', async () => {
    await cabinet.openGame('concentration');
    await cabinet.choose('more', 'name1');
    await cabinet.pressKeys('a', 's', 's');
    await cabinet.press('start');
    await cabinet.page.getByText('Please choose other words.').waitFor();
    await cabinet.press('option');
    expect(await cabinet.page.locator('.row.focus .value').textContent()).toBe('—');
    await cabinet.press('b', 'b');
  });

  test('a help page that is too long for the screen runs on, until every line has been seen', async () => {
    const lines = Array.from({ length: 40 }, (_, index) => `Line ${index}`);
    await cabinet.service.call.setContent('probe', 'help', [{ title: 'Long', text: lines.join('\n') }], {});
    await cabinet.openGame('probe');
    await cabinet.choose('help');
    const seen = [];
    while (await cabinet.page.locator('.booklet').count()) {
      const inView = `[...document.querySelectorAll('.leaf p')].filter((line) => {
        const { left, top, bottom } = line.getBoundingClientRect();
        return [top + 2, bottom - 2].every((y) => document.elementFromPoint(left + 5, y) === line);
      }).map((line) => line.textContent)`;
      seen.push(...(await cabinet.page.evaluate(inView)));
      await cabinet.press('a');
    }
    expect(seen).toEqual(lines);
    await cabinet.press('b');
    await cabinet.service.call.resetContent('probe', 'help');
  });

  test("the operator's lock hides a row and beats what was remembered, and coin mode takes endless play away", async () => {
    await set('games.probe', { price: 0, extraPlayerPrice: 0, options: { delay: 2 }, locks: { delay: true } });
    await set('coins.freePlay', false);
    await cabinet.openGame('probe');
    expect(await labels()).not.toContain('Delay');
    await cabinet.press('a');
    await cabinet.waitForScreen('game');
    expect((await cabinet.inspect()).options).toMatchObject({ delay: 2, pace: 'slow' });
    await cabinet.quit();
    await set('coins.freePlay', true);
  });
});

describe('in coin mode', () => {
  const credits = async () => (await cabinet.status()).credits;

  test('a stranger starts as one player, and a second Start during payment brings no free second player', async () => {
    await cabinet.play('probe', { players: 2 });
    await cabinet.quit();
    await set('games.probe', { price: 1, extraPlayerPrice: 1 });
    await set('coins.freePlay', false);
    await cabinet.show();
    await cabinet.press('coin1', 'coin1', 'coin1');
    await expect.poll(credits).toBe(3);
    await cabinet.openGame('probe');
    await cabinet.pressBeforeTheAnswer('start', 'p2.start');
    await cabinet.waitForScreen('game');
    expect([(await cabinet.inspect()).players, await credits()]).toEqual([1, 2]);
  });

  test('a continue that is being paid for cannot be declined, or paid twice', async () => {
    const granted = inGame('cabinet.requestCredit("More?")');
    await cabinet.waitForScreen('paused');
    await cabinet.pressBeforeTheAnswer('a', 'a', 'b');
    expect([await granted, await credits()]).toEqual([true, 1]);
    await cabinet.waitForScreen('game');
    await cabinet.quit();
    await set('coins.freePlay', true);
  });
});

describe('a visit', () => {
  test('sleeps while still, stops its clock on pause, and hears commands but no paused presses', async () => {
    await cabinet.play('probe');
    await cabinet.press('a', 'p2.b', 'KeyN');
    await expect.poll(heard).toEqual(['p1.a', 'p1.b', 'again']);
    const framesOver =
      'new Promise((done) => { let left = 20; const from = inspectGame().frames; const wait = () => --left ? requestAnimationFrame(wait) : done(inspectGame().frames - from); wait(); })';
    await expect.poll(() => inGame(framesOver)).toBe(0);

    await cabinet.press('start');
    await cabinet.waitForScreen('paused');
    const clockAdvance = async () => {
      const { now } = await cabinet.inspect();
      return (await cabinet.inspect()).now - now;
    };
    await expect.poll(clockAdvance).toBe(0);
    await cabinet.choose('help');
    await cabinet.press('a');
    expect(await cabinet.page.locator('.booklet h1').textContent()).toBe('Second page');
    await cabinet.press('a');
    await cabinet.choose('command wipe', 'yes');
    await cabinet.waitForScreen('game');
    await expect.poll(heard).toEqual(['p1.a', 'p1.b', 'again', 'wipe']);
  });

  test('asks before quitting, and keeps the standing score', async () => {
    await inGame('cabinet.setStanding([{ player: 1, table: "main", score: 40, columns: { level: 2 } }])');
    await cabinet.press('KeyY', 'a');
    await cabinet.waitForScreen('game');
    await cabinet.quit();
    await cabinet.waitForScreen('name');
    expect(await names()).toEqual([[null, 40]]);
    await cabinet.pressKeys('A', 'S', 'S');
    await cabinet.press('c');
    await cabinet.page.getByText('Please choose another name.').waitFor();
    expect(await cabinet.page.locator('.slots').getAttribute('data-name')).toBe('ASS');
    await cabinet.press('b', 'b');
    await cabinet.pressKeys('D');
    await cabinet.press('start');
    await cabinet.waitForScreen('scores');
    await expect.poll(() => cabinet.page.locator('tr.marked td').allTextContents()).toEqual(['1', 'AD', '40', '2']);
    await cabinet.press('a');
  });

  test('hammering A through game over enters no name, and a player whom the game has named is not asked', async () => {
    await cabinet.play('probe', { players: 2 });
    // In the page, so that a busy test machine cannot leave a gap between two presses.
    const hammering = cabinet.page.evaluate(`new Promise((done) => {
      let pressesAtName = 0;
      const timer = setInterval(() => {
        for (const type of ['keydown', 'keyup']) document.body.dispatchEvent(new KeyboardEvent(type, { code: 'ControlLeft', bubbles: true }));
        if (document.querySelector('.name-entry') && ++pressesAtName === 12) done(clearInterval(timer));
      }, 100);
    })`);
    await expect.poll(heard).toContain('p1.a');
    await inGame(
      'cabinet.finish({ headline: "Player 2 wins", scores: [{ player: 1, table: "main", score: 10 }, { player: 2, table: "main", score: 90, name: "Bo" }] })',
    );
    await hammering;
    await cabinet.waitForScreen('name');
    expect(await cabinet.page.locator('.slots').getAttribute('data-name')).toBe('');
    await cabinet.pressKeys('C');
    await cabinet.press('up', 'right', 'right', 'a');
    await cabinet.waitForScreen('scores');
    expect(await names()).toEqual([
      ['Bo', 90],
      ['AD', 40],
      ['C', 10],
    ]);
    await cabinet.press('c');
    expect(await cabinet.page.locator('tr[data-rank] td:nth-child(2)').allTextContents()).toEqual(['AD', 'Bo', 'C']);
    await cabinet.press('a');
  });

  test('on a rotated screen the game is upright, and a touch lands where it is seen', async () => {
    await cabinet.play('probe');
    await set('display.rotation', 90);
    await expect.poll(async () => (await cabinet.inspect()).portrait).toBe(true);
    await cabinet.page.touchscreen.tap(630, 10);
    await expect.poll(heard).toEqual([{ x: expect.closeTo(0.02, 1), y: expect.closeTo(0.02, 1) }]);
    await set('display.rotation', 0);
  });

  test('an abandoned game warns, keeps its score and returns to attract mode', async () => {
    await inGame('cabinet.setStanding([{ player: 1, table: "main", score: 500 }])');
    await set('attract', { gameIdleSeconds: 1, warningSeconds: 60 });
    await cabinet.page.getByText('Still there?').waitFor();
    await set('attract', { warningSeconds: 1 });
    await cabinet.waitForScreen('attract');
    expect((await names())[0]).toEqual([null, 500]);
  });
});

describe('attract mode', () => {
  const slide = (kind) => cabinet.page.locator(`.attract[data-slide="${kind}"]`).waitFor();

  test('shows a cover, a demo that stores nothing, and the scores; a press goes to that game', async () => {
    const others = (await cabinet.status()).games.filter(({ id }) => id !== 'probe');
    await set('games', Object.fromEntries(others.map(({ id }) => [id, { enabled: false }])));
    await set('attract', { slideSeconds: 1, demoSeconds: 120, message: 'Hello' });
    await cabinet.show();
    await slide('cover');
    await slide('demo');
    expect((await cabinet.inspect()).mode).toBe('demo');
    const before = await names();
    await inGame('cabinet.finish({ scores: [{ player: 1, table: "main", score: 9999 }] })');
    await slide('scores');
    expect(await names()).toEqual(before);
    expect(await cabinet.page.locator('.invitation p').textContent()).toBe('Hello');
    await cabinet.press('left');
    await cabinet.page.locator('.select[data-game="probe"]').waitFor();
  });

  test('outside opening hours the screen is black, and the test switch still opens the operator menu', async () => {
    const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toTimeString().slice(0, 5);
    await set('hours', { enabled: true, opens: inHours(2), closes: inHours(3) });
    await cabinet.press('option');
    await cabinet.page.locator('main.closed').waitFor();
    await cabinet.press('a');
    expect(await cabinet.screen()).toBe('attract');
    await cabinet.press('test');
    await cabinet.waitForScreen('operator');
  });
});
