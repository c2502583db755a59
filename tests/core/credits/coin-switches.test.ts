import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CoinSwitches } from '#core/credits/coin-switches.ts';
import { KEYBOARD } from '#core/host/input/keyboard-source.ts';
import { Conditioner } from '#core/input/conditioner.ts';
import { Mapper } from '#core/input/mapper.ts';
import { never, onTimer } from '#core/input/schedule.ts';
import { Wiring } from '#core/input/wiring.ts';
import { defaultOf } from '#core/settings/field.ts';
import coinsForm from '#schemas/settings/coins.schema.json';
import inputForm from '#schemas/settings/input.schema.json';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** What is heard of a coin switch that is closed and open by turns for these times, with default settings. */
function hear(times, coins = {}) {
  const heard = [];
  const wiring = new Wiring(defaultOf(inputForm), [KEYBOARD]);
  const mapper = new Mapper(() => wiring, never);
  const conditioner = new Conditioner(
    () => wiring,
    onTimer,
    (edge) => mapper.accept(edge),
  );
  const switches = new CoinSwitches(() => ({ ...defaultOf(coinsForm), ...coins }), onTimer, {
    pulse: (chute) => heard.push(`pulse ${chute}`),
    jam: (_chute, jammed) => heard.push(jammed ? 'jam' : 'free'),
  });
  mapper.events.on('switch', (event) => switches.accept(event));
  for (const [index, time] of times.entries()) {
    conditioner.accept({ device: KEYBOARD.id, signal: 'Digit6', value: 1 - (index % 2), time: performance.now() });
    vi.advanceTimersByTime(time);
  }
  return heard;
}

test.each([
  ['a switch that bounces for 8 ms', [1, 2, 1, 4, 60, 3, 1, 9000], {}, ['pulse 2']],
  ['a switch that is held for 5 s', [5000, 9000], {}, ['pulse 2', 'jam', 'free']],
  ['a key press that takes no time', [0, 9000], {}, ['pulse 2']],
  ['noise, with a shortest pulse', [19, 100, 20, 9000], { shortestPulse: 20 }, ['pulse 2']],
  ['a jam, with a shortest pulse', [5000], { shortestPulse: 20 }, ['pulse 2', 'jam']],
])('%s', (_name, times, coins, expected) => {
  expect(hear(times, coins)).toEqual(expected);
});

test('every pulse of 20 to 100 ms counts once, however its edges bounce', () => {
  const bounce = fc.array(fc.tuple(fc.nat(2), fc.nat(2)), { maxLength: 2 }).map((pairs) => pairs.flat());
  const length = fc.integer({ min: 20, max: 100 });
  const pulse = fc.tuple(bounce, length, bounce, length).map((parts) => parts.flat());
  fc.assert(
    fc.property(fc.array(pulse, { maxLength: 20 }), fc.constantFrom(0, 15), (train, shortestPulse) => {
      expect(hear(train.flat(), { shortestPulse })).toEqual(train.map(() => 'pulse 2'));
    }),
  );
});
