import { expect, test } from 'vitest';
import { hintsFor } from '#plugins/tautology/scene/controls.ts';

const person = (game) => ({ entrant: {}, game });
const computer = { entrant: { pace: 'novice' }, game: { helps: 3 } };
const out = { helps: 3, end: { how: 'checkmate' } };

test.each([
  ['a person with helps', [person({ helps: 1 })], ['stick', 'a', 'b', 'c']],
  ['a person without', [person({ helps: 0 }), computer], ['stick', 'a', 'b']],
  ['one without helps and one who is out', [person({ helps: 0 }), person(out)], ['stick', 'a', 'b']],
  ['a person who waits for the computer', [person(out), computer], []],
])('the button bar names what works for %s', (_, seats, controls) => {
  const { player: _whose, ...hints } = hintsFor(seats);
  expect(Object.keys(hints)).toEqual(controls);
});

test('a tap on the bar belongs to nobody while two people play, and then to the one who is left', () => {
  const seat = (player, game) => ({ entrant: { player }, game });
  expect(hintsFor([seat(1, { helps: 1 }), seat(2, { helps: 1 })]).player).toBe('each');
  expect(hintsFor([seat(1, out), seat(2, { helps: 1 })]).player).toBe(2);
});
