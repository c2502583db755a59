import type { NetworkPort, WifiNetwork } from '#core/protocol/machine.ts';
import { linesOf, tool } from './tool.ts';

export const nmcli = tool('nmcli', 'network-manager');

const STATES = ['connected', 'connecting', 'disconnected', 'unavailable'] as const;

/** Terse output has a colon between values, and a backslash before a colon or a backslash within one. */
export async function table(fields: string, ...command: string[]): Promise<string[][]> {
  const output = await nmcli('--terse', '--escape', 'yes', '--fields', fields, ...command);
  return linesOf(output).map((line) =>
    [...`${line}:`.matchAll(/((?:\\.|[^\\:])*):/g)].map(([, value = '']) => value.replace(/\\(.)/g, '$1')),
  );
}

export async function listPorts(): Promise<NetworkPort[]> {
  const ports: NetworkPort[] = [];
  const devices = await table('DEVICE,TYPE,STATE,CONNECTION', 'device', 'status');
  for (const [device = '', kind, status = '', connection = ''] of devices) {
    if ((kind !== 'ethernet' && kind !== 'wifi') || status === 'unmanaged') continue;
    const state = STATES.find((known) => status.startsWith(known)) ?? 'disconnected';
    const addresses = state === 'connected' ? await table('IP4.ADDRESS', 'device', 'show', device) : [];
    ports.push({ device, kind, state, connection, address: addresses[0]?.[1] ?? '' });
  }
  return ports;
}

/** A network that offers both WPA2 and WPA3 is joined by WPA2, which every adapter has. */
function securityOf(offered: string): WifiNetwork['security'] {
  if (/802\.1X|WEP/.test(offered) || offered.trim() === 'OWE') return null;
  return /WPA[12]/.test(offered) ? 'wpa-psk' : offered.includes('WPA3') ? 'sae' : 'open';
}

/** Each name once, although several access points may bear it. */
export async function listWifi(device: string): Promise<WifiNetwork[]> {
  const points = (await table('IN-USE,SIGNAL,SECURITY,SSID', 'device', 'wifi', 'list', 'ifname', device))
    .map(([used, signal, offered = '', ssid = '']) => ({
      ssid,
      signal: Number(signal),
      security: securityOf(offered),
      inUse: used === '*',
    }))
    .sort((one, other) => Number(other.inUse) - Number(one.inUse) || other.signal - one.signal);
  return points.filter(({ ssid }, at) => ssid && points.findIndex((first) => first.ssid === ssid) === at);
}
