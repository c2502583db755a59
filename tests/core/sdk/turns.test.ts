import { expect, test } from 'vitest';
import { Turns } from '#core/sdk/rules/index.ts';

test.each(['up', 'a', 'b', 'c'])("player 2's %s alone, however often, leaves player 1's controls shared", (control) => {
  const turns = new Turns();
  expect([1, 2, 2].map((mover) => turns.admitsPress({ player: 2, control }, mover))).toEqual([false, true, true]);
  expect([turns.admitsPress({ player: 1, control: 'a' }, 2), turns.controlsOf(2)]).toEqual([true, 1]);
});

test('a player with a stick pointer of their own is safe from all but clicks and fingers', () => {
  const turns = new Turns();
  for (const phase of ['move', 'down']) turns.admitsPointer({ player: 2, source: 'stick', phase }, 2);
  const admitted = (source) => ['move', 'down'].map((phase) => turns.admitsPointer({ player: 1, source, phase }, 2));
  expect(['stick', 'mouse', 'touch'].map(admitted)).toEqual([
    [false, false],
    [false, true],
    [true, true],
  ]);
  expect([turns.controlsOf(1), turns.controlsOf(2)]).toEqual([1, 2]);
});
