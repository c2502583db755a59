import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { NodeReader } from '#cabinet/devices/evdev/node-reader.ts';
import { PadState } from '#cabinet/devices/serial/pad-state.ts';
import { CoinSwitches } from '#core/credits/coin-switches.ts';
import { DoorReader } from '#core/credits/door-reader.ts';
import { GamepadReader } from '#core/host/input/gamepad-reader.ts';
import { Conditioner } from '#core/input/conditioner.ts';
import { onTimer } from '#core/input/schedule.ts';
import { Wiring } from '#core/input/wiring.ts';
import { defaultOf } from '#core/settings/field.ts';
import coinsForm from '#schemas/settings/coins.schema.json';
import inputForm from '#schemas/settings/input.schema.json';
import { record } from '#tests/cabinet/devices/input-rack.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const DEVICE = { id: 'door', name: 'Door', kind: 'joystick', preset: 'encoder', player: 1 };

const BUTTON = 0x120;
const KERNEL_CLOCK_AHEAD = Number(process.hrtime.bigint()) / 1e6 - performance.now();
const joystickRecord = (closed, time) => record(KERNEL_CLOCK_AHEAD + time, 1, BUTTON, Number(closed));

function openJoystick(emit, closed) {
  const signals = { keys: new Map([[BUTTON, 'b0']]), axes: new Map() };
  const reader = new NodeReader(DEVICE.id, signals, 0, { keysDown: () => (closed ? [BUTTON] : []) }, { signal: emit });
  reader.catchUp(performance.now(), true);
  return reader;
}

/** The product's reader for each kind of device, given the state of one switch every millisecond. */
const READERS = {
  keyboard(emit) {
    let last;
    return (closed) => {
      const reading = { device: DEVICE.id, signal: 'b0', value: Number(closed), time: performance.now() };
      if (closed !== last) emit({ ...reading, stale: last === undefined });
      last = closed;
    };
  },
  'serial adapter'(emit) {
    const [pad, protocol] = [new PadState(DEVICE.id, emit), { buttons: ['b0'] }];
    return (closed) => pad.accept(protocol, [Number(closed)], performance.now());
  },
  'Linux joystick'(emit) {
    let reader;
    return (closed) => {
      reader ??= openJoystick(emit, closed);
      reader.push(joystickRecord(closed, performance.now()));
    };
  },
  'browser gamepad'(emit) {
    const reader = new GamepadReader(DEVICE.id, 'model', emit);
    let ticks = 0;
    return (pressed) => ticks++ % 4 === 0 && reader.read({ buttons: [{ pressed }], axes: [] });
  },
};

/** A coin switch with default settings. `heard` has each pulse and spike once, as the books do. */
function coinLine(changes = {}) {
  const [heard, ids, coins] = [[], new Set(), { ...defaultOf(coinsForm), ...changes }];
  const wiring = new Wiring({ ...defaultOf(inputForm), devices: [{ id: DEVICE.id, bindings: { coin2: ['b0'] } }] }, [
    DEVICE,
  ]);
  const once = (kind) => (chute, id) => ids.has(kind + id) || (ids.add(kind + id) && heard.push(`${kind} ${chute}`));
  const switches = new CoinSwitches(() => coins, onTimer, {
    pulse: once('pulse'),
    spike: once('spike'),
    jam: (_chute, jammed) => heard.push(jammed ? 'jam' : 'free'),
  });
  const door = new DoorReader(() => wiring);
  const conditioner = new Conditioner(
    () => wiring,
    onTimer,
    (edge) => switches.accept(door.read(edge)),
  );
  const emit = (raw) => conditioner.accept(raw);
  const set = (value, time, stale = false) => emit({ device: DEVICE.id, signal: 'b0', value, time, stale });
  return { heard, coins, switches, emit, set };
}

/** The switch rests for the first of these times, and is then worked and at rest by turns. */
function hear(device, times, changes = {}, restsClosed = false) {
  const { heard, emit } = coinLine(changes);
  const sample = READERS[device](emit);
  for (const [index, time] of times.entries()) {
    for (let tick = 0; tick < time; tick++) {
      sample((index % 2 === 1) !== restsClosed);
      vi.advanceTimersByTime(1);
    }
  }
  return heard;
}

describe.each(Object.keys(READERS))('on a %s', (device) => {
  test.each([
    ['a switch that bounces for 8 ms', [20, 1, 2, 1, 4, 60, 3, 1, 2500], ['pulse 2']],
    ['a switch that is held for 5 s', [20, 5000, 2500], ['pulse 2', 'jam', 'free']],
    ['a spike of 1 ms', [20, 1, 2500], ['spike 2']],
    ['two pulses of 20 ms', [20, 20, 20, 20, 2500], ['pulse 2', 'pulse 2']],
  ])('%s', (_name, times, expected) => {
    expect(hear(device, times)).toEqual(expected);
  });

  test('a normally closed switch is reported and gives nothing, and counts each coin once that is set', () => {
    expect(hear(device, [2500], {}, true)).toEqual(['jam']);
    const times = [2500, 20, 20, 20, 100, 1, 2500];
    expect(hear(device, times, { normallyClosed2: true }, true)).toEqual(['pulse 2', 'pulse 2']);
  });

  test('every pulse of 20 to 100 ms counts once, however its edges bounce', () => {
    const bounce = fc.array(fc.tuple(fc.nat(1), fc.nat(2)), { maxLength: 2 }).map((pairs) => pairs.flat());
    const length = fc.integer({ min: 20, max: 100 });
    const pulse = fc.tuple(bounce, length, bounce, length).map((parts) => parts.flat());
    const property = fc.property(fc.array(pulse, { maxLength: 6 }), fc.boolean(), (train, normallyClosed2) => {
      const heard = hear(device, [20, ...train.flat()], { normallyClosed2 }, normallyClosed2);
      expect(heard.filter((kind) => kind !== 'spike 2')).toEqual(train.map(() => 'pulse 2'));
    });
    fc.assert(property, { numRuns: 30 });
  });
});

test.each([
  [{ shortestPulse: 20 }, [20, 19, 100, 20, 100], ['spike 2', 'pulse 2']],
  [{ shortestPulse: 0 }, [20, 1, 100], ['pulse 2']],
])('with %j, the times %j give %j', (changes, times, expected) => {
  expect(hear('keyboard', times, changes)).toEqual(expected);
});

test("a joystick's coin counts though its start is read late", () => {
  const { heard, emit } = coinLine();
  const reader = openJoystick(emit, false);
  vi.advanceTimersByTime(520);
  reader.push(joystickRecord(true, 500));
  reader.push(joystickRecord(false, 520));
  vi.advanceTimersByTime(100);
  expect(heard).toEqual(['pulse 2']);
});

test('a coin counts once though its bounce is read after the debounce time', () => {
  const { heard, set } = coinLine();
  for (const [index, time] of [0, 1, 3, 60, 62, 63].entries()) {
    set(1 - (index % 2), time);
    vi.advanceTimersByTime(50);
  }
  expect(heard).toEqual(['spike 2', 'pulse 2']);
});

test('a normally closed switch gives no credit for being unplugged and plugged in again', () => {
  const { heard, set } = coinLine({ normallyClosed2: true });
  set(1, 0, true);
  set(0, 100);
  vi.advanceTimersByTime(3000);
  set(1, 3100, true);
  expect(heard).toEqual(['jam', 'free']);
});

test('saying that a switch is normally closed ends its jam', () => {
  const { heard, coins, switches, set } = coinLine();
  set(1, 0, true);
  vi.advanceTimersByTime(3000);
  coins.normallyClosed2 = true;
  switches.followSettings();
  expect(heard).toEqual(['jam', 'free']);
});
