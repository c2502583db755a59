import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DOOR_STEPS, playerSteps, Remap } from '#core/input/remap.ts';
import { StrayAxes } from '#core/input/stray-axes.ts';
import { encoder, KEYBOARD, Rig } from './rig.ts';

function begin(device, { player = device.player, steps = undefined, closed = [], moved = [], settings = {} } = {}) {
  const profile = new Rig([device], settings).wiring.profile(device.id);
  const edge = (signal, down) => ({ device: device.id, signal, down, time: 0 });
  const strays = new StrayAxes(
    profile,
    moved.map((signal) => edge(signal, true)),
  );
  const remap = new Remap(
    profile,
    steps ?? playerSteps(profile, player),
    closed.map((signal) => edge(signal, true)),
    undefined,
    strays,
  );
  const send = (signal, down) => remap.accept(edge(signal, down));
  const tap = (...signals) => {
    for (const signal of signals) for (const down of [true, false]) send(signal, down);
  };
  return { remap, send, tap, floatAlone: (signal) => strays.movedAlone(edge(signal, true)) };
}

test('an upside-down stick is remapped for its own player, and what is skipped stays', () => {
  const { remap, tap } = begin(encoder('pad', 3));
  tap('a1+', 'a1-');
  remap.skip();
  const rig = new Rig([encoder('pad', 3)], { devices: [{ id: 'pad', bindings: remap.bindings }] });
  expect(rig.send('a1', 1).send('a0', -1).send('b0', 1).presses).toEqual(['p3.up', 'p3.left', 'p3.a']);
});

test('a trigger falling back to rest, the second switch of an askew stick and other devices bind nothing', () => {
  const { remap, send, tap } = begin(encoder('pad'), { closed: ['a2-'] });
  send('a2-', false);
  tap('a2+', 'a2-');
  remap.accept({ device: 'other', signal: 'b5', down: true, time: 0 });
  send('a1+', true);
  send('a0+', true);
  expect(remap.steps.slice(0, remap.at).map((step) => remap.signalsOf(step))).toEqual([['a2+'], ['a1+']]);
});

test('a control that was just chosen warns, and pressed again skips', () => {
  const { remap, tap } = begin(KEYBOARD);
  tap('KeyZ', 'KeyZ');
  expect([remap.step, remap.conflict]).toEqual([['p1.down'], { signal: 'KeyZ', with: ['p1.up'], again: 'skips' }]);
  tap('KeyZ');
  expect(remap.step).toEqual(['p1.left']);
  expect(remap.bindings).toMatchObject({ 'p1.up': ['KeyZ'], 'p1.down': ['ArrowDown'] });
});

test("another player's control warns, and pressed again is taken", () => {
  const { remap, tap } = begin(KEYBOARD);
  tap('KeyR');
  expect(remap.conflict).toMatchObject({ with: ['p2.up'], again: 'takes' });
  tap('KeyR');
  expect([remap.bindings['p1.up'], remap.bindings['p2.up']]).toEqual([['KeyR'], undefined]);
});

test('diagonal keys are asked for on the layout that has them', () => {
  const { remap, tap } = begin(KEYBOARD, { player: 2, settings: { keyboard: 'tautology' } });
  tap('KeyI', 'KeyM', 'KeyJ', 'KeyL', 'KeyU');
  expect(remap.bindings['p2.up']).toEqual(['KeyE', 'KeyI', 'KeyU']);
  expect(remap.signalsOf(['p2.up', 'p2.left'])).toEqual(['KeyU']);
});

test('no run of presses and skips leaves the cabinet without a Test switch, or gives a key two controls', () => {
  const action = fc.constantFrom('F2', 'Digit5', 'Digit9', 'ArrowUp', 'KeyR', 'KeyZ', 'skip');
  fc.assert(
    fc.property(fc.boolean(), fc.array(action, { maxLength: 30, size: 'max' }), (door, actions) => {
      const { remap, tap } = begin(KEYBOARD, { steps: door ? DOOR_STEPS : undefined });
      for (const key of actions) key === 'skip' ? remap.skip() : tap(key);
      expect(remap.bindings.test).toHaveLength(1);
      const signals = Object.values(remap.bindings).flat();
      expect(new Set(signals).size).toBe(signals.length);
    }),
  );
});

test('skipping one of the buttons D to H skips the rest of them', () => {
  const { remap, tap } = begin(encoder('pad'));
  tap('a1-', 'a1+', 'a0-', 'a0+', 'b0', 'b1', 'b2', 'b3');
  expect(remap.step).toEqual(['p1.e']);
  remap.skip();
  expect(remap.step).toEqual(['p1.start']);
});

test.each([
  ['B', undefined, 'skip skip skip skip AltLeft skip', 'p1.b'],
  ['Down', undefined, 'ArrowDown skip', 'p1.down'],
  ['a coin that has become Test', DOOR_STEPS, 'Digit5 skip skip skip', 'coin1'],
  ['nothing, when two switches swap', DOOR_STEPS, 'Digit5 skip F2 skip', undefined],
  ["nothing, when another player's key is taken", undefined, 'KeyR KeyR', undefined],
])('a remapping knows that it has lost %s', (_, steps, actions, lost) => {
  const { remap, tap } = begin(KEYBOARD, { steps });
  for (const key of actions.split(' ')) key === 'skip' ? remap.skip() : tap(key);
  expect(remap.lost).toBe(lost);
});

test("a Pro pad's key stays on the keypad while it is a button from D to H, and not once it is A", () => {
  const { remap, tap } = begin(
    { id: 'pad', kind: 'serial', preset: 'jaguar', player: 1 },
    { settings: { jaguarPro: true } },
  );
  tap('Up', 'Down', 'Left', 'Right', '9', 'B', 'C', '8');
  expect(remap.bindings).toMatchObject({ 'p1.a': ['9'], 'p1.d': ['8'], 'p1.8': ['8'], 'p1.7': ['7'] });
  expect(remap.bindings['p1.9']).toBeUndefined();
});

test('an axis that floats answers nothing and holds up no answer, and an unused stick answers when pushed twice', () => {
  const { remap, send, tap, floatAlone } = begin(encoder('pad'), { moved: ['a2+', 'a3+', 'a4-', 'a1+'] });
  floatAlone('a2+');
  tap('a2+', 'a2+', 'a2-', 'a2-');
  send('a3+', true);
  expect(remap.at).toBe(0);
  tap('a4-', 'a4-', 'a4+', 'a1+');
  expect(remap.steps.slice(0, remap.at).map((step) => remap.signalsOf(step))).toEqual([['a4-'], ['a4+'], ['a1+']]);
});
