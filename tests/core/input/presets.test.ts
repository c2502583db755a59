import { readdirSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { controlLabel, signalLabel } from '#core/input/labels.ts';
import { PRESETS } from '#core/input/presets.ts';
import presetSchema from '#schemas/input-preset.schema.json';
import settingsSchema from '#schemas/settings/input.schema.json';
import { KEYBOARD, Rig } from './rig.ts';

const validate = new Ajv2020().compile(presetSchema);
const ids = Object.keys(PRESETS);

test('every preset file is offered, by the code and by the settings', () => {
  expect(readdirSync('assets/input-presets').sort()).toEqual(ids.map((id) => `${id}.json`).sort());
  expect(settingsSchema.properties.devices.items.properties.preset.enum).toEqual(ids);
  const keyboards = ids.filter((id) => PRESETS[id].kind === 'keyboard');
  expect(settingsSchema.properties.keyboard.oneOf.map((choice) => choice.const)).toEqual(keyboards);
});

test.each(ids)('%s fits the schema, can play and pause, and shares no signal but diagonals and keypad keys', (id) => {
  validate(PRESETS[id]);
  expect(validate.errors).toBeNull();
  const { bindings } = PRESETS[id];
  for (const control of ['up', 'down', 'left', 'right', 'a', 'b', 'c', 'start']) {
    expect(bindings).toHaveProperty([`p1.${control}`]);
  }
  const signals = Object.values(bindings).flat();
  expect(signals.length - new Set(signals).size).toBe({ tautology: 8, jaguar: 5 }[id] ?? 0);
});

test.each([
  ['mame', 'ControlLeft AltLeft Space Enter Digit1 Digit2', 'p1.a p1.b p1.c p1.a p1.start p2.start'],
  ['mame', 'Digit5 Digit6 Digit9 F2 KeyP Escape', 'coin1 coin2 service test p1.pause p1.option'],
  ['mame', 'KeyR KeyA KeyI Numpad8', 'p2.up p2.a p3.up p4.up'],
  ['i-pac', 'KeyI KeyK KeyJ KeyL KeyF', 'p2.e p2.f p2.g p2.h p2.down'],
  ['i-pac-4', 'KeyY KeyB Enter', 'p4.up p4.a p3.c'],
  ['j-pac', 'F1 F2', 'service test'],
  ['x-arcade', 'Numpad8 Digit5 Digit6 Digit3 Digit4', 'p1.up p1.h p2.h coin1 coin2'],
  [
    'tautology',
    'Numpad7 KeyC KeyS AltLeft F1 F10 Undo',
    'p1.up p1.left p2.down p2.right p2.a p2.b p1.pause p1.option p2.c',
  ],
])('%s: %s', (keyboard, keys, controls) => {
  const rig = new Rig([KEYBOARD], { keyboard });
  for (const key of keys.split(' ')) rig.tap(key);
  expect(rig.presses.join(' ')).toBe(controls);
});

test.each([
  ['mame', 1, ['Arrows', 'Ctrl', 'Alt', '1', 'P']],
  ['mame', 2, ['RDFG', 'A', 'S', '2', null]],
  ['i-pac', 2, ['Stick', '1', '2', 'Start', null]],
  ['snes', 1, ['D-pad', 'B', 'A', 'Start', null]],
  ['jaguar', 1, ['D-pad', 'A', 'B', null, 'Pause']],
])('hints on %s, player %i', (preset, player, labels) => {
  const profile = new Rig([KEYBOARD], { devices: [{ id: 'keyboard', preset }] }).wiring.profile('keyboard');
  expect(['stick', 'a', 'b', 'start', 'pause'].map((name) => controlLabel(profile, player, name, false))).toEqual(
    labels,
  );
});

test.each(ids)('%s gives each player eight buttons, or as many as the device sends', (id) => {
  const fewer = { 'i-pac-4': [7, 4, 4, 4], nes: [3], snes: [6], genesis: [6], neogeo: [4] };
  const { bindings } = PRESETS[id];
  const players = [1, 2, 3, 4].filter((player) => bindings[`p${player}.up`]);
  const counts = players.map((player) => [...'abcdefgh'].filter((name) => bindings[`p${player}.${name}`]).length);
  expect(counts).toEqual(fewer[id] ?? players.map(() => 8));
});

test('a remapping with three buttons gains the others, where their signals are free', () => {
  const bindings = { 'p1.a': ['KeyZ'], 'p1.b': ['AltLeft'], coin1: ['KeyV'] };
  const rig = new Rig([KEYBOARD], { devices: [{ id: 'keyboard', bindings }] });
  for (const key of ['ShiftLeft', 'KeyZ', 'KeyX', 'KeyV', 'KeyW']) rig.tap(key);
  expect(rig.presses).toEqual(['p1.d', 'p1.a', 'p1.f', 'coin1']);
});

test('a switch that is bound to a coin and to Test is only a coin', () => {
  const rig = new Rig([KEYBOARD], { devices: [{ id: 'keyboard', bindings: { coin1: ['KeyV'], test: ['KeyV'] } }] });
  expect(rig.tap('KeyV').presses).toEqual(['coin1']);
});

test('only a Pro pad has buttons on its keypad', () => {
  const pad = { id: 'pad', kind: 'serial', preset: 'jaguar', player: 1 };
  const pressed = (jaguarPro) => new Rig([pad], { jaguarPro }).tap('7').presses;
  expect([pressed(false), pressed(true)]).toEqual([['p1.7'], ['p1.d', 'p1.7']]);
});

test('a Pro pad has other names for five keys', () => {
  const names = (pro) => [...'789465'].map((key) => signalLabel({ preset: 'jaguar' }, key, pro)).join('');
  expect([names(false), names(true)]).toEqual(['789465', 'XYZLR5']);
});
