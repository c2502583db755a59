import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MANIFESTS, MoneyRig, TERMS } from '../money/rig.ts';

const STANDARD = structuredClone({ terms: TERMS.cheap, manifest: MANIFESTS.cheap });

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  Object.assign(TERMS.cheap, STANDARD.terms);
  Object.assign(MANIFESTS.cheap, STANDARD.manifest);
});

/** A visit named "a", with its clock running. */
function visiting({ coins = 5, manifest = {}, terms = {}, players = 1, freePlay = false } = {}) {
  Object.assign(MANIFESTS.cheap, manifest);
  Object.assign(TERMS.cheap, terms);
  const rig = new MoneyRig({ freePlay });
  rig.call.announcePage('page');
  rig.insert(coins);
  rig.play('a', 'cheap', players);
  run(rig, true);
  return rig;
}

const ENDLESS = { finishes: false };
const JOINABLE = { joinInPlay: true };
const run = (rig, running, playedSeconds = 0) => rig.call.timePlay('a', { running, playedSeconds });
const wait = (seconds) => vi.advanceTimersByTime(seconds * 1000);
const left = ({ visit }) => (visit.allowedSeconds === null ? null : visit.allowedSeconds - visit.playedSeconds);
const crash = (rig) => rig.call.endPlay('a', { ending: 'failed', seconds: 0 });
const score = (rig, player, ofEarlierGame = false) =>
  rig.call.recordPlay({ id: 'a', game: 'cheap', ofEarlierGame }, [{ id: 's', table: 't', score: 1, player }]);

describe('time', () => {
  test.each([
    ['a game that never finishes', { manifest: ENDLESS }, true, 300],
    ['a game that finishes, in case it never does', {}, false, 3600],
    ['one that the operator sells by time', { terms: { soldBy: 'time', minutes: 2 } }, true, 120],
    [
      'one that the operator sells whole',
      { manifest: ENDLESS, terms: { soldBy: 'game', longestGame: 0 } },
      false,
      null,
    ],
    ['free play', { manifest: ENDLESS, freePlay: true }, true, null],
    ['a price of nothing', { manifest: ENDLESS, terms: { price: 0 } }, true, null],
  ])('the limit for %s', (_name, given, byTime, allowedSeconds) => {
    expect(visiting(given).visit).toMatchObject({ byTime, allowedSeconds });
  });

  test('a restarted service takes the time played from the page, and never gives any back', () => {
    const rig = visiting({ manifest: ENDLESS });
    wait(100);
    rig.restart();
    rig.call.announcePage('page');
    run(rig, true, 100);
    run(rig, true, 0);
    expect([left(rig), rig.credits.credits]).toEqual([200, 4]);
  });

  test("the books have the service's length of a visit, pauses included, whatever the date does", () => {
    const rig = visiting();
    wait(40);
    run(rig, false);
    vi.setSystemTime(0);
    wait(20);
    rig.call.endPlay('a', { ending: 'quit', seconds: 9999 });
    expect(rig.totals.seconds).toBe(60);
  });

  test('each payment gives its minutes of play and no more, and a crash refunds only time that is not used up', () => {
    const step = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom('pause', 'resume', 'pay'));
    fc.assert(
      fc.property(fc.array(step, { maxLength: 20 }), (steps) => {
        const rig = visiting({ manifest: ENDLESS, coins: 3 });
        const model = { left: 300, running: true, credits: 2 };
        for (const [index, next] of steps.entries()) {
          if (next === 'pay') {
            for (const _ of [1, 2]) expect(rig.call.extendPlay('a', `pay-${index}`)).toBe(model.credits > 0);
            if (model.credits > 0) Object.assign(model, { left: model.left + 300, credits: model.credits - 1 });
          } else if (typeof next === 'string') {
            model.running = next === 'resume';
            run(rig, model.running);
          } else {
            wait(next);
            if (model.running) model.left = Math.max(0, model.left - next);
          }
          model.running &&= model.left > 0;
          expect([left(rig), rig.credits.credits]).toEqual([model.left, model.credits]);
        }
        expect(crash(rig)).toBe(model.left > 0 ? 1 : 0);
        rig.database.close();
      }),
      { numRuns: 60 },
    );
  });
});

describe('a score and a refund', () => {
  test('a player who has scored gets nothing back from a crash, a lost page or a power cut', () => {
    for (const cutOff of [crash, (rig) => rig.call.announcePage('fresh'), (rig) => rig.restart()]) {
      const rig = visiting();
      score(rig, 1);
      cutOff(rig);
      expect(rig.totals).toMatchObject({ refunded: 0, earnings: 25, failures: 1 });
    }
  });

  test('the one of two who has not scored gets their share', () => {
    const rig = visiting({ players: 2 });
    score(rig, 2);
    score(rig, 2);
    expect([crash(rig), rig.totals.earnings]).toEqual([1, 25]);
  });

  test('a continue is refunded, though the game before it is recorded after it was paid for', () => {
    const rig = visiting();
    rig.call.extendPlay('a', 'b');
    score(rig, 1, true);
    expect(crash(rig)).toBe(1);
  });
});

test('a game that is switched off sells no start, continue or seat, and its visit ends as usual', () => {
  const rig = visiting({ manifest: JOINABLE });
  TERMS.cheap.enabled = false;
  expect(rig.visit).toMatchObject({ more: null, join: null });
  expect([rig.call.extendPlay('a', 'b'), rig.call.joinPlay('a', 'c')]).toEqual([false, false]);
  expect(() => rig.play('d')).toThrow('switched off');
  rig.call.endPlay('a', { ending: 'finished', seconds: 0 });
  expect(rig.totals).toMatchObject({ spent: 1, refunded: 0, timedPlays: 1 });
});

describe('joining', () => {
  test('costs a further player once, needs a seat, raises the price of a continue and is refunded with the rest', () => {
    const rig = visiting({ manifest: JOINABLE, terms: { extraPlayerPrice: 2 }, coins: 9 });
    expect(rig.visit.join).toEqual({ price: 2, player: 2 });
    expect(['b', 'b', 'c'].map((id) => rig.call.joinPlay('a', id))).toEqual([true, true, false]);
    expect(rig.visit).toMatchObject({ join: null, more: { price: 3 } });
    expect([rig.credits.credits, crash(rig), rig.totals.plays]).toEqual([6, 3, 1]);
  });

  test('needs the credits, and a game that allows it', () => {
    expect(visiting().call.joinPlay('a', 'b')).toBe(false);
    expect(visiting({ manifest: JOINABLE, coins: 1 }).call.joinPlay('a', 'b')).toBe(false);
  });

  test('late in a timed game brings half the time that is missing', () => {
    const rig = visiting({ manifest: { ...ENDLESS, ...JOINABLE } });
    wait(290);
    rig.call.joinPlay('a', 'b');
    expect(left(rig)).toBe(155);
  });
});
