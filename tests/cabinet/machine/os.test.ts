import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { scratchFolder, startService } from '#tests/support/service.ts';
import { systemTools } from '#tests/support/system-tools.ts';

const [SSID, PASSWORD] = ['Bar: back\\room', ' se\\cret word '];
const drive = scratchFolder();
// A drive counts only under /media or /mnt, so the stand-in names the folder by way of one.
const mounted = `/mnt/../${relative('/', drive)}`;
const tools = systemTools({ password: PASSWORD, drive: mounted });
let service;
beforeAll(async () => {
  service = await startService({ env: tools.env });
});
afterAll(() => service.stop());

test('a machine without the programs names the package of each', async () => {
  const bare = await startService({ env: { PATH: scratchFolder() } });
  onTestFinished(() => bare.stop());
  await expect(bare.call.checkPower()).rejects.toThrow('does not have systemctl');
  await expect(bare.call.clock()).rejects.toThrow('does not have timedatectl');
  await expect(bare.call.soundOutputs()).rejects.toThrow('pipewire-bin');
  await expect(bare.call.networkPorts()).rejects.toThrow('network-manager');
});

test('setting the time turns the network time off first, and an option cannot pass for a zone', async () => {
  await service.call.setTime('2031-02-28 23:05');
  expect(tools.state()).toMatchObject({ ntp: false, time: '2031-02-28 23:05:00' });
  await expect(service.call.setTimeZone('--host=elsewhere')).rejects.toThrow();
  expect(tools.commands()).not.toContain('elsewhere');
});

test("a card's other socket is offered, and choosing it switches the card", async () => {
  const [analog, hdmi, ...others] = await service.call.soundOutputs();
  expect([analog.inUse, hdmi.name, others]).toEqual([true, 'Built-in Audio Digital Stereo (HDMI) Output', []]);
  await service.call.chooseSoundOutput(hdmi.id);
  expect(tools.state()).toMatchObject({ profile: 2, sink: 52 });
});

test('a Wi-Fi password reaches no command line and no log, and a wrong one loses nothing', async () => {
  const { call } = service;
  expect((await call.wifiNetworks('wlan0')).map(({ ssid, signal, security }) => [ssid, signal, security])).toEqual([
    [SSID, 82, 'wpa-psk'],
    ['Office', 60, null],
    ['New', 55, 'sae'],
    ['Guests', 30, 'open'],
  ]);
  const joinWith = (password) => call.joinWifi('wlan0', { ssid: SSID, security: 'wpa-psk', hidden: false, password });
  await joinWith(PASSWORD);
  const joined = tools.state().connections;
  expect(joined).toMatchObject([{ name: SSID, device: 'wlan0' }]);
  await expect(joinWith('secret mistake')).rejects.toThrow('did not accept the password');
  await expect(joinWith('secret\nsecond line')).rejects.toThrow('8 to 63');
  expect(tools.state().connections).toEqual(joined);

  const logs = readdirSync(service.data, { recursive: true }).filter((name) => name.endsWith('.log'));
  const written = logs.map((name) => readFileSync(join(service.data, name), 'utf8'));
  expect(written.join()).toContain('set-time');
  expect([tools.commands(), service.output(), ...written].join()).not.toContain('cret');
  expect(() => readFileSync(/passwd-file (\S+)/.exec(tools.commands())[1])).toThrow('ENOENT');
  await call.forgetWifi('wlan0');
  expect(tools.state().connections).toEqual([]);
});

test('a fixed address is checked, and replaces the connection before it', async () => {
  const connect = (address) => service.call.connectWired('eth0', { address, gateway: '10.0.0.1', dns: '' });
  await service.call.connectWired('eth0', null);
  await expect(connect('10.0.0.256')).rejects.toThrow('"10.0.0.256" is not an address');
  await connect('10.0.0.7');
  expect(tools.state().connections.map(({ settings }) => settings.slice(-8).join(' '))).toEqual([
    'ipv4.method manual ipv4.addresses 10.0.0.7/24 ipv4.gateway 10.0.0.1 ipv4.dns 10.0.0.1',
  ]);
});

test('games and settings come in from a drive, and nothing else is taken for them', async () => {
  const { call } = service;
  mkdirSync(join(drive, 'games'));
  cpSync('tests/e2e/money/slot', join(drive, 'games', 'slot'), { recursive: true });
  const files = {
    'Bar.JSON': '\uFEFF{ "coins": { "creditPrice": 75 } }',
    'bad.json': '{',
    '._Bar.JSON': '',
    'u.deb': '',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(drive, name), text);
  await call.backUpInto(drive);
  const found = (await call.driveFiles()).files;
  expect(found.map(({ name, kind }) => `${kind} ${name}`)).toEqual([
    'game games/slot',
    'settings bad.json',
    'settings Bar.JSON',
    'update u.deb',
  ]);
  expect(await call.takeFromDrive(found[0].file)).toContain('Installed slot');
  await expect(call.takeFromDrive(found[1].file)).rejects.toThrow('bad.json');
  await call.takeFromDrive(found[2].file);
  expect(await call.getSetting('coins.creditPrice')).toBe(75);
  await expect(call.takeFromDrive(join(scratchFolder(), 'other.json'))).rejects.toThrow('no longer on a drive');
});
