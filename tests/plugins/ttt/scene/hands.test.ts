import { expect, test } from 'vitest';
import { Hands } from '#plugins/ttt/scene/hands.ts';
import { lastCell, rigOf } from '../rig.ts';

function handsOf(options) {
  const rig = rigOf({ engine: lastCell, ...options });
  const refusals = [];
  const hands = new Hands(rig.session, {
    cellUnder: ({ x }) => x,
    moved() {},
    refused: () => refusals.push(hands.cursor),
  });
  const press = (player, ...controls) => {
    for (const control of controls) hands.press({ player, control });
  };
  const click = (source, cell, button = 'primary') =>
    hands.point({ player: 1, phase: 'down', button, source, x: cell });
  return { ...rig, hands, refusals, press, click, moves: () => rig.session.match.game.moves };
}

test('the cursor moves while the computer thinks, but A is refused', () => {
  const { hands, refusals, press, moves } = handsOf({});
  press(1, 'a', 'b', 'a', 'c', 'c');
  expect([moves(), refusals, hands.cursor]).toEqual([[25], [41], 9]);
});

test("two people share player 1's stick until player 2 has steered and marked with their own", () => {
  const { hands, press, moves } = handsOf({ players: 2 });
  press(2, 'c', 'a');
  press(1, 'a');
  press(2, 'c', 'b');
  press(1, 'right', 'a', 'right', 'a');
  expect([moves(), hands.controls]).toEqual([[25, 26, 27], 1]);
  press(2, 'up', 'a');
  press(1, 'left', 'a');
  expect(hands.controls).toBe(2);
  press(1, 'left', 'a');
  expect(moves()).toEqual([25, 26, 27, 23, 22]);
});

test('a click and a finger play for anyone', () => {
  const { press, click, moves } = handsOf({ players: 2 });
  click('mouse', 9, 'secondary');
  click('mouse', 0);
  press(2, 'right', 'a');
  click('touch', 2);
  click('mouse', 7);
  expect(moves()).toEqual([0, 1, 2, 7]);
});
