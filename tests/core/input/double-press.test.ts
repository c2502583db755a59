import { expect, test } from 'vitest';
import { DoublePressGuard } from '../../../core/input/double-press.ts';

const A = { player: 1, button: 'a', time: 1000 };
const TAP = { ...A, button: 'primary', at: { x: 0.5, y: 0.5 } };

/** What becomes of the later presses when the first has changed the screen. */
function after(first, later, changedFor = undefined) {
  const guard = new DoublePressGuard();
  guard.admits(first);
  guard.screenChanged(changedFor);
  return later.map((press) => guard.admits({ ...first, time: 1180, ...press }));
}

test.each([
  ['the same button is dropped', A, [{}], [false]],
  ['a tap beside the first is dropped', TAP, [{ at: { x: 0.51, y: 0.52 } }], [false]],
  ['a dropped press does not prolong the wait', A, [{}, { time: 1300 }], [false, true]],
  ['another button counts', A, [{ button: 'b' }], [true]],
  ['a tap elsewhere counts', TAP, [{ at: { x: 0.5, y: 0.6 } }], [true]],
  ['the same button counts after a move', A, [{ button: 'down', time: 1050 }, {}], [true, true]],
  ['another player counts, and does not let the double through', A, [{ player: 2 }, {}], [true, false]],
])('on a new screen, %s', (_, first, later, admitted) => {
  expect(after(first, later)).toEqual(admitted);
});

test('a change for one player leaves the others alone', () => {
  expect([after(A, [{}], 1), after(A, [{}], 2)]).toEqual([[false], [true]]);
});

test('on a screen that stays, every press counts', () => {
  const guard = new DoublePressGuard();
  guard.screenChanged();
  expect([0, 30, 60].map((time) => guard.admits({ ...A, time }))).toEqual([true, true, true]);
});
