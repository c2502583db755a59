import { expect, test } from 'vitest';
import { GameControls } from '#core/stage/game-controls.ts';

test('a doubled press is dropped whole, and only when the screen has changed', () => {
  const controls = new GameControls(() => {});
  const heard = [];
  controls.onPress(() => heard.push('press'));
  controls.onRelease(() => heard.push('release'));
  const tap = (time) => {
    for (const phase of ['press', 'release']) controls.receive({ player: 1, control: 'a', phase, time });
    return heard.splice(0).length;
  };
  expect([tap(0), tap(100)]).toEqual([2, 2]);
  controls.screenChanged();
  expect([tap(290), tap(400), tap(450)]).toEqual([0, 2, 2]);
});

test('a doubled click goes neither down nor up, but one elsewhere does', () => {
  const controls = new GameControls(() => {});
  const click = (time, x) =>
    ['move', 'down', 'up'].map((phase) =>
      controls.admitsPointer({ player: 1, phase, button: 'primary', x, y: 0, time }),
    );
  click(0, 0.5);
  controls.screenChanged(1);
  expect([click(150, 0.51), click(200, 0.8)]).toEqual([
    [true, false, false],
    [true, true, true],
  ]);
});
