import { expect, test } from 'vitest';
import { steppedMoney } from '#core/credits/money-settings.ts';

test.each([
  ['creditPrice', 25, 1, [25, 25], false, [50, 75, 100, 125]],
  ['creditPrice', 100, -1, [25, 100], true, [75, 50, 25, 25]],
  ['creditPrice', 200, -1, [100, 200], false, [100, 50, 25, 20, 20]],
  ['creditPrice', 30, 1, [20, 50], false, [40, 50, 60, 80]],
  ['bonusAt', 50, -1, [25, 25], true, [25, 0, 0]],
  ['chute1', 25, 1, [25, 25], false, [50, 100, 200]],
  ['chute2', 7, -1, [25, 7], true, [5, 2, 1, 1]],
])('%s from %i by %i, with the coins %j and held %s, goes %j', (name, from, direction, coins, held, expected) => {
  let amount = from;
  for (const next of expected) {
    amount = steppedMoney(name, amount, direction, coins, held);
    expect(amount).toBe(next);
  }
});
