// Stands in for the system's programs, by the name that it is run under. Its output follows their manuals.
const { appendFileSync, readFileSync, renameSync, statSync, writeFileSync } = require('node:fs');
const { basename, dirname, join } = require('node:path');

const [program, args] = [basename(process.argv[1]), process.argv.slice(2)];
const inFolder = (name) => join(dirname(process.argv[1]), name);
const state = JSON.parse(readFileSync(inFolder('state.json'), 'utf8'));
const has = (words) => ` ${args.join(' ')} `.includes(` ${words} `);
const after = (word) => args[args.indexOf(word) + 1];
const terse = (rows) => rows.map((row) => row.map((value) => value.replace(/[\\:]/g, '\\$&')).join(':')).join('\n');

function change(values) {
  writeFileSync(inFolder('state.new'), JSON.stringify({ ...state, ...values }));
  renameSync(inFolder('state.new'), inFolder('state.json'));
}

function fail(words) {
  console.error(words);
  process.exit(1);
}

function timedatectl() {
  if (has('show')) return `Timezone=${state.zone}\nLocalRTC=no\nCanNTP=yes\nNTP=${state.ntp ? 'yes' : 'no'}`;
  if (has('list-timezones')) return 'America/New_York\nEurope/Berlin\nEurope/Isle_of_Man\nUS/Eastern\nUTC';
  if (has('set-timezone')) return change({ zone: args.at(-1) });
  if (has('set-ntp')) return change({ ntp: args.at(-1) === 'true' });
  if (state.ntp) fail('Failed to set time: Automatic time synchronization is enabled');
  return change({ time: args.at(-1) });
}

function pwDump() {
  const profiles = [
    { index: 0, name: 'off', description: 'Off', available: 'yes' },
    { index: 1, name: 'output:analog-stereo', description: 'Analog Stereo Output', available: 'yes' },
    { index: 2, name: 'output:hdmi-stereo', description: 'Digital Stereo (HDMI) Output', available: 'yes' },
    { index: 3, name: 'output:hdmi-stereo-extra1', description: 'Digital Stereo (HDMI 2) Output', available: 'no' },
  ];
  const { name, description } = profiles[state.profile];
  const card = { 'media.class': 'Audio/Device', 'device.name': 'card', 'device.description': 'Built-in Audio' };
  const sink = { 'media.class': 'Audio/Sink', 'node.name': name, 'node.description': description, 'device.id': 40 };
  const usual = { subject: 0, key: 'default.audio.sink', value: { name: profiles[state.sink - 50].name } };
  return JSON.stringify([
    { id: 30, type: 'PipeWire:Interface:Metadata', props: { 'metadata.name': 'default' }, metadata: [usual] },
    { id: 40, info: { props: card, params: { EnumProfile: profiles, Profile: [profiles[state.profile]] } } },
    { id: 50 + state.profile, info: { props: sink } },
  ]);
}

function wpctl() {
  if (has('set-profile 40')) change({ profile: Number(args.at(-1)) });
  if (has('set-default')) change({ sink: Number(args.at(-1)) });
}

function activate({ connections }) {
  const connection = connections.find(({ uuid }) => uuid === after('uuid'));
  if (connection.settings.includes('wifi-sec.key-mgmt')) {
    const file = after('passwd-file');
    if (statSync(file).mode & 0o077) fail('The password file is open to others.');
    const given = readFileSync(file, 'utf8').trim().replace('802-11-wireless-security.psk:', '');
    const password = given.replace(/\\(\\|040)/g, (_, code) => (code === '040' ? ' ' : code));
    if (password !== state.password)
      fail('Error: Connection activation failed: Secrets were required, but not provided');
  }
  change({ connections: connections.map((one) => (one === connection ? { ...one, device: after('ifname') } : one)) });
}

function nmcli() {
  const { connections } = state;
  const port = (device, type) => {
    const active = connections.find((one) => one.device === device);
    return [device, type, active ? 'connected' : 'disconnected', active?.name ?? ''];
  };
  if (has('device status'))
    return terse([port('eth0', 'ethernet'), port('wlan0', 'wifi'), ['lo', 'loopback', 'connected (externally)', 'lo']]);
  if (has('device show')) return 'IP4.ADDRESS[1]:192.168.1.20/24';
  if (has('wifi list'))
    return terse([
      [' ', '40', 'WPA2', 'Bar: back\\room'],
      [' ', '82', 'WPA2 WPA3', 'Bar: back\\room'],
      [' ', '70', 'WPA2', ''],
      [' ', '60', 'WPA2 802.1X', 'Office'],
      [' ', '55', 'WPA3', 'New'],
      [' ', '30', '', 'Guests'],
    ]);
  if (has('connection show'))
    return terse(connections.map(({ uuid, name, device = '' }) => [uuid, has('--active') ? device : name]));
  if (has('connection add'))
    return change({
      connections: [...connections, { uuid: crypto.randomUUID(), name: after('con-name'), settings: args }],
    });
  if (has('connection delete'))
    return change({ connections: connections.filter(({ uuid }) => uuid !== after('uuid')) });
  return has('connection up') ? activate(state) : undefined;
}

const lsblk = () =>
  JSON.stringify({ blockdevices: state.drive ? [{ path: '/dev/sdx1', label: 'STICK', mountpoint: state.drive }] : [] });
const systemctl = () => (has('show') ? 'SystemState=running' : change({ power: args.at(-1) }));

appendFileSync(inFolder('commands'), `${program} ${args.join(' ')}\n`);
console.log({ timedatectl, 'pw-dump': pwDump, wpctl, nmcli, lsblk, systemctl }[program]() ?? '');
