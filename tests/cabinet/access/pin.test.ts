import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MoneyRig } from '../money/rig.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function withPin(wrongTries = 0) {
  const rig = new MoneyRig();
  await rig.call.setPin('0482');
  for (let tries = 0; tries < wrongTries; tries++) await rig.call.tryPin('1111');
  return rig;
}

test('a new cabinet has no PIN that opens it', async () => {
  const { call } = new MoneyRig();
  for (const pin of ['', '0000', '1234']) expect((await call.tryPin(pin)).admitted).toBe(false);
});

test('a PIN is stored salted and hashed, and its leading zero matters', async () => {
  const [rig, other] = [await withPin(), await withPin()];
  const stored = ({ database }) => database.get("SELECT json FROM kept_values WHERE key = 'pin'").json;
  expect(stored(rig)).toMatch(/^{"salt":"\w{32}","hash":"\w{64}"}$/);
  expect(JSON.parse(stored(rig)).hash).not.toBe(JSON.parse(stored(other)).hash);
  expect((await rig.call.tryPin('482')).admitted).toBe(false);
  expect((await rig.call.tryPin('0482')).admitted).toBe(true);
});

test.each(['123', '123456789', '12a4', '', '１２３４'])('"%s" is refused as a PIN', async (pin) => {
  await expect(new MoneyRig().call.setPin(pin)).rejects.toThrow('A PIN is 4 to 8 digits');
});

test('wrong tries slow down, and during the wait even the right PIN is not heard', async () => {
  const { call } = await withPin();
  const waits = [];
  for (let tries = 0; tries < 12; tries++) {
    vi.advanceTimersByTime(call.pinWaitSeconds() * 1000);
    waits.push((await call.tryPin('1111')).waitSeconds);
  }
  expect(waits).toEqual([0, 0, 5, 10, 20, 40, 80, 160, 320, 640, 900, 900]);
  vi.setSystemTime(new Date(2099, 0));
  expect(await call.tryPin('0482')).toEqual({ admitted: false, waitSeconds: 900 });
  vi.advanceTimersByTime(900_000);
  expect(await call.tryPin('0482')).toEqual({ admitted: true, waitSeconds: 0 });
});

test('the wait survives a restart, and ends with a new PIN', async () => {
  const rig = await withPin(3);
  rig.restart();
  expect(await rig.call.tryPin('0482')).toEqual({ admitted: false, waitSeconds: 5 });
  await rig.call.setPin('7777');
  expect((await rig.call.tryPin('7777')).admitted).toBe(true);
});

test('with a read-only disk the PIN works, and wrong tries still slow down', async () => {
  const rig = await withPin();
  rig.setReadOnly(true);
  expect((await rig.call.tryPin('0482')).admitted).toBe(true);
  for (let tries = 0; tries < 3; tries++) await rig.call.tryPin('1111');
  expect(rig.call.pinWaitSeconds()).toBe(5);
});
