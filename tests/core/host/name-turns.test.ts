import { expect, test } from 'vitest';
import { nameTypedBy } from '#core/host/screens/names/turns.ts';

const OPENED_AT = 1_000_000;

test.each([
  ['a stick types its own name first', 2, [1, 2], -1, 0, 2],
  ['it leaves the name of a player who has a stick', 2, [1], -60, 5, undefined],
  ['it types for a player who never used one', 2, [1], null, 0, 1],
  ["a stranger's presses of long ago reserve nothing", 2, [1], -600, 0, 1],
  ['it takes over from a player who has left', 2, [1], -1, 16, 1],
  ['it waits for one who is slow', 2, [1], 30, 40, undefined],
])('%s', (_, stick, unnamed, usedSecond, nowSecond, owner) => {
  const lastUsed = new Map(usedSecond === null ? [] : [[1, OPENED_AT + usedSecond * 1000]]);
  expect(nameTypedBy(stick, unnamed, { lastUsed, openedAt: OPENED_AT, now: OPENED_AT + nowSecond * 1000 })).toBe(owner);
});
