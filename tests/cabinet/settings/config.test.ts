import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { typedValue } from '#cabinet/settings/typed-value.ts';
import { dataWithProbe } from '#tests/support/probe.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';

let service;
beforeAll(async () => {
  service = await startService({ data: dataWithProbe() });
});
afterAll(() => service.stop());

function fileWith(text) {
  const file = join(scratchFolder(), 'settings.json');
  writeFileSync(file, text);
  return file;
}

test('a setting made while the cabinet is off is there when it runs, and the other way round after a kill', async () => {
  const data = scratchFolder();
  const config = (...words) => upright(['config', ...words, '--data', data]);
  expect((await config('get', 'coins.freePlay')).stdout).toBe('true\n');
  await config('set', 'attract.message', '2027');
  const running = await startService({ data });
  expect(await running.call.getSetting('attract.message')).toBe('2027');
  await config('set', 'sound.music', '15');
  await running.stop('SIGKILL');
  expect((await config('get', 'sound.music')).stdout).toBe('15\n');
  expect(JSON.parse((await upright(['status', '--json', '--data', data])).stdout)).toMatchObject({
    running: false,
    screen: null,
    credits: 0,
  });
});

test.each([
  [
    'sound.musik',
    10,
    'There is no setting "sound.musik". Did you mean "sound.music"? Allowed: sound.music, sound.effects, sound.attract.',
  ],
  ['sound.music', 101, 'sound.music: 101 is not allowed. It must be a whole number from 0 up to 100 in steps of 5.'],
  ['display.rotation', 45, 'display.rotation: 45 is not allowed. It must be one of 0, 90, 180, 270.'],
  ['hours.opens', '9am', 'hours.opens: "9am" is not allowed. It must be a time such as 09:30.'],
  ['freePlay', false, 'There is no setting "freePlay". Did you mean "coins.freePlay"?'],
  ['sound', 3, 'sound: This is a group of settings, not one. Allowed: music, effects, attract.'],
  ['sound.music.left', 5, 'There is no setting "sound.music.left". Did you mean "sound.music"?'],
  ['games.probe.options.mix.red', 4, 'games.probe.options.mix: Pieces can come to at most 4. You have 6.'],
  ['games.prob.price', 1, 'There is no game "prob". Did you mean "probe"?'],
  ['__proto__.polluted', 1, 'There is no setting "__proto__.polluted".'],
])('%s = %j is refused with what is allowed', async (key, value, message) => {
  await expect(service.call.setSetting(key, value)).rejects.toThrow(message);
});

test.each([
  ['coins.freePlay', 'False', false],
  ['coins.freePlay', 'Off', false],
  ['input.keyboard', 'I-PAC', 'i-pac'],
  ['display.rotation', '90', 90],
  ['hours.opens', '9:30', '09:30'],
  ['attract.message', '[true]', '[true]'],
  ['attract.message', '{ Welcome', '{ Welcome'],
  ['sound', '{ "music": 5 }', { music: 5 }],
])('%s typed as %s means %j', async (key, typed, value) => {
  expect(typedValue(typed, await service.call.settingsForm(key))).toEqual(value);
});

test('a price of 1.00 is not taken for one cent, and a new price is read back', async () => {
  const set = (typed) => service.cli('config', 'set', 'coins.creditPrice', typed);
  expect(await set('1.00')).toMatchObject({ code: 1, stderr: expect.stringContaining('smallest unit') });
  expect(await service.call.getSetting('coins.creditPrice')).toBe(25);
  expect((await set('100')).stdout).toContain('A credit costs $1.00.');
});

test('an ambiguous amount is refused in a group and in a file too', async () => {
  const before = await service.call.getSetting('coins');
  for (const words of [
    ['set', 'coins', '{ "freePlay": false, "chute2": 1.0 }'],
    ['set', '', '{ "coins": { "bonusAt": 1e2 } }'],
    ['import', fileWith('\ufeff{ "coins": { "creditPrice": 1.00 } }')],
    ['import', fileWith('{ "coins": { "chute1": "$1" } }')],
  ])
    expect(await service.cli('config', ...words)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('smallest unit'),
    });
  expect(await service.call.getSetting('coins')).toEqual(before);
});

test('an import leaves out a game that the cabinet lacks, and says so', async () => {
  const file = fileWith('{ "games": { "elsewhere": { "price": 2 }, "probe": { "price": 4 } } }');
  expect(await service.cli('config', 'import', file)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('games.elsewhere'),
  });
  expect(await service.call.getSetting('games.probe.price')).toBe(4);
});

test('a key inside a list is not guessed at, and resets nothing', async () => {
  await expect(service.call.setSetting('input.devices.5.player', 3)).rejects.toThrow(
    'There is no setting "input.devices.5"',
  );
  await expect(service.call.resetSettings('input.devices.typo')).rejects.toThrow('can be reset as a whole');
});

test('an export imports again, saved with a byte order mark and CRLF', async () => {
  await service.call.setSetting('games.probe.settings.lives', 7);
  const exported = (await service.cli('config', 'export')).stdout;
  await service.call.resetSettings('');
  expect(await service.call.getSetting('games.probe.settings.lives')).toBe(3);
  expect(await service.cli('config', 'import', fileWith(`\ufeff${exported.replaceAll('\n', '\r\n')}`))).toMatchObject({
    code: 0,
  });
  expect(await service.call.getSetting('')).toEqual(JSON.parse(exported));
});

test('an import with anything wrong names every problem and changes nothing', async () => {
  const file = fileWith('{ "sound": { "music": 5, "effects": "loud" }, "dispaly": {} }');
  const { code, stderr } = await service.cli('config', 'import', file);
  expect(code).toBe(1);
  expect(stderr).toContain(`${file}: sound.effects: "loud" is not allowed.`);
  expect(stderr).toContain(`${file}: dispaly: There is no such setting. Did you mean "display"?`);
  expect(await service.call.getSetting('sound.music')).toBe(50);
  expect((await service.cli('config', 'import', fileWith('{\n  "sound": { "music" 5 }\n}'))).stderr).toContain(
    'line 2, column 22: colon expected',
  );
});

test.each([
  [900, 'key0: There is no such setting.'],
  [5000, 'The file has 5000 keys'],
])('an import of %i unknown keys is refused in a few lines', async (length, reason) => {
  const keys = Object.fromEntries(Array.from({ length }, (_, index) => [`key${index}`, 1]));
  const { code, stderr } = await service.cli('config', 'import', fileWith(JSON.stringify(keys)));
  expect([code, stderr]).toEqual([1, expect.stringContaining(reason)]);
  expect(stderr.split('\n').length).toBeLessThan(30);
});

test('a setting that a newer game no longer accepts falls back alone, and the operator is told', async () => {
  const data = dataWithProbe();
  await upright(['config', 'set', 'games.probe.settings', '{ "lives": 9, "motto": "Go" }', '--data', data]);
  const file = join(data, 'plugins', 'probe', 'manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  manifest.settings.properties.lives.maximum = 5;
  manifest.settings.properties.motto.maxLength = 30;
  writeFileSync(file, JSON.stringify(manifest));

  const upgraded = await startService({ data });
  try {
    await expect
      .poll(async () => (await upgraded.call.status()).alerts)
      .toEqual([expect.stringContaining('games.probe.settings.lives is back at its default')]);
    expect((await upgraded.call.gameSetup('probe')).settings).toEqual({ lives: 3, motto: 'Go' });
  } finally {
    await upgraded.stop();
  }
});
