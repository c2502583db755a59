import { constants, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { DEVICE_ROOT, listDevices } from '../../devices/folder.ts';
import { listSerialPorts } from '../../devices/serial/list-ports.ts';
import { hasScreen } from '../../display/display.ts';
import { allDisplays, obstacleTo } from '../../display/launcher.ts';
import { UNIT } from '../boot/unit.ts';
import { cabinetMay } from './device-access.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

const READ_WRITE = constants.R_OK | constants.W_OK;
const IS_LINUX = process.platform === 'linux';
const SOUND_SERVERS = ['pipewire-pulse', 'pulseaudio'];
const UNCHECKED = [ok('Left to the system, which is not Linux.')];

const joinGroup = (group: string) => `Run: sudo usermod -aG ${group} $USER, and log in again.`;

async function nodesIn(folder: string, name: RegExp): Promise<string[]> {
  const path = join(DEVICE_ROOT, 'dev', folder);
  return (await listDevices(path)).filter((node) => name.test(node)).map((node) => join(path, node));
}

export function checkDisplay(): Finding[] {
  const displays = allDisplays();
  const found = displays.filter((display) => display.locate());
  const programs = found.map((display) => {
    const [place, obstacle] = [`${display.name} is at ${display.locate()}`, obstacleTo(display)];
    return obstacle ? warning(`${place}, but is unlikely to start.`, obstacle) : ok(`${place}.`);
  });
  const remedies = displays.map(({ name, remedy }) => `For ${name}: ${remedy}`).join(' ');
  const screen = hasScreen()
    ? ok('There is a screen.')
    : existsSync(UNIT)
      ? ok('The machine boots into the cabinet.')
      : warning(
          'This session has no screen, so `upright start` only prints an address.',
          'Start it from a desktop, or run `sudo upright install-service` to boot into it.',
        );
  return [screen, ...(found.length > 0 ? programs : [problem('No display is installed.', remedies)])];
}

export async function checkDrawing(): Promise<Finding[]> {
  if (!IS_LINUX) return UNCHECKED;
  const nodes = await nodesIn('dri', /^renderD\d+$/);
  const [usable, software] = [nodes.find((node) => cabinetMay(node, READ_WRITE)), 'so drawing is done in software.'];
  if (usable) return [ok(`There is a GPU at ${usable}.`)];
  if (nodes.length > 0) return [warning(`You may not use the GPU at ${nodes[0]}, ${software}`, joinGroup('render'))];
  const mend = 'Games run without one. If there is one, install its driver (on a Raspberry Pi: dtoverlay=vc4-kms-v3d).';
  return [warning(`There is no GPU, ${software}`, mend)];
}

/** A Raspberry Pi's HDMI sound takes one stream, and the cabinet opens several. */
async function checkMixing(): Promise<Finding[]> {
  const cards = join(DEVICE_ROOT, 'sys/class/sound');
  const ids = (await listDevices(cards)).map((card) => join(cards, card, 'id')).filter((file) => existsSync(file));
  const cannotMix = ids.some((file) => readFileSync(file, 'utf8').startsWith('vc4hdmi'));
  const hasServer = SOUND_SERVERS.some((program) => which.sync(program, { nothrow: true }));
  if (!cannotMix || hasServer) return [];
  const text = 'HDMI sound on a Raspberry Pi plays one stream at a time, so games would be silent on it.';
  return [warning(text, 'Run: sudo apt-get install pipewire-audio, and restart the machine.')];
}

export async function checkSound(): Promise<Finding[]> {
  if (!IS_LINUX) return UNCHECKED;
  const outputs = await nodesIn('snd', /^pcmC\d+D\d+p$/);
  const usable = outputs.find((node) => cabinetMay(node, READ_WRITE));
  if (usable)
    return [
      ok(`There is a sound output at ${usable}. Hear it under Tests in the operator menu.`),
      ...(await checkMixing()),
    ];
  if (outputs.length > 0) return [warning(`You may not use the sound output ${outputs[0]}.`, joinGroup('audio'))];
  return [
    warning('There is no sound card, so games are silent.', 'Plug in a USB sound adapter, or turn on HDMI sound.'),
  ];
}

/** A desktop lets its user read joysticks, and only the input group read the rest. */
async function checkInputNodes(): Promise<Finding[]> {
  const nodes = await nodesIn('input', /^event\d+$/);
  const forbidden = nodes.find((node) => !cabinetMay(node, constants.R_OK));
  if (!forbidden) return nodes.length > 0 ? [ok(`The controls in ${join(DEVICE_ROOT, 'dev/input')} can be read.`)] : [];
  const effect = 'A joystick there is dead, and a keyboard encoder works only while the cabinet has the focus.';
  return [warning(`You may not read ${forbidden}. ${effect}`, joinGroup('input'))];
}

export async function checkPermissions(): Promise<Finding[]> {
  if (!IS_LINUX) return UNCHECKED;
  const ports = (await listSerialPorts(DEVICE_ROOT)).map(({ path }) =>
    cabinetMay(path, READ_WRITE)
      ? ok(`Serial port ${path}.`)
      : warning(`You may not open ${path}.`, joinGroup('dialout')),
  );
  const found = [...(await checkInputNodes()), ...ports];
  return found.length > 0 ? found : [ok('No input device or serial port is plugged in.')];
}
