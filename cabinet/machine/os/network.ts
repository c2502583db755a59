import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { isIPv4 } from 'node:net';
import { join } from 'node:path';
import * as v from 'valibot';
import { message } from '#core/messages/message.ts';
import { type FixedAddress, type NetworkCalls, WIFI_SECURITIES, type WifiChoice } from '#core/protocol/machine.ts';
import { Refusal } from '#core/refusal.ts';
import { ARG, type Handlers, STAFF } from '../../kernel/calls.ts';
import type { Feature } from '../../kernel/feature.ts';
import type { DataFolder } from '../../kernel/paths.ts';
import { spareFolder } from '../../storage/spare-folder.ts';
import { listPorts, listWifi, nmcli, table } from './nmcli.ts';

const CONNECT_SECONDS = '45';
const DEVICE = v.pipe(v.string(), v.regex(/^\w[\w.:-]{0,14}$/));
const WIFI = v.object({
  ssid: v.pipe(v.string(), v.nonEmpty(), v.maxBytes(32)),
  security: v.picklist(WIFI_SECURITIES),
  hidden: v.boolean(),
  password: ARG.id,
});
const FIXED = v.object({ address: ARG.id, gateway: ARG.id, dns: ARG.id });

function addressSettings({ address, gateway, dns }: FixedAddress): string[] {
  const [, host = '', prefix = '24'] = /^(.*?)(?:\/([1-9]|[12]\d|3[0-2]))?$/.exec(address) ?? [];
  const wrong = isIPv4(host) ? [gateway, dns].find((typed) => typed && !isIPv4(typed)) : address;
  if (wrong !== undefined) throw new Refusal(message('machine-address-malformed', { typed: wrong }));
  return ['manual', 'ipv4.addresses', `${host}/${prefix}`, 'ipv4.gateway', gateway, 'ipv4.dns', dns || gateway];
}

/** nmcli trims each line of a password file, and reads a backslash as an escape. */
const escaped = (password: string) => password.replaceAll('\\', '\\\\').replaceAll(' ', '\\040');

/** The wired and Wi-Fi connections, through NetworkManager, which keeps them. */
export class Network implements Feature {
  readonly calls: Handlers<NetworkCalls> = {
    networkPorts: { roles: STAFF, args: [], run: listPorts },
    wifiNetworks: { roles: STAFF, args: [DEVICE], run: listWifi },
    switchWifi: {
      roles: STAFF,
      args: [v.boolean()],
      run: async (on) => void (await nmcli('radio', 'wifi', on ? 'on' : 'off')),
    },
    joinWifi: { roles: STAFF, args: [DEVICE, WIFI], run: (device, choice) => this.joinWifi(device, choice) },
    forgetWifi: { roles: STAFF, args: [DEVICE], run: (device) => this.forget(device) },
    connectWired: {
      roles: STAFF,
      args: [DEVICE, v.nullable(FIXED)],
      run: (device, fixed) => this.connectWired(device, fixed),
    },
  };
  private isConnecting = false;

  constructor(private readonly data: DataFolder) {}

  private connectWired(device: string, fixed: FixedAddress | null): Promise<void> {
    // It goes before the connection that NetworkManager makes for each port by itself.
    const settings = ['type', 'ethernet', 'ifname', device, 'connection.autoconnect-priority', '10'];
    return this.connect(device, `Upright ${device}`, [
      ...settings,
      'ipv4.method',
      ...(fixed ? addressSettings(fixed) : ['auto']),
    ]);
  }

  private async joinWifi(device: string, { ssid, security, hidden, password }: WifiChoice): Promise<void> {
    const settings = ['type', 'wifi', 'ssid', ssid, 'wifi.hidden', hidden ? 'yes' : 'no'];
    if (security === 'open') return this.connect(device, ssid, settings);
    if (!(security === 'sae' ? /^.+$/ : /^(.{8,63}|[\da-f]{64})$/i).test(password))
      throw new Refusal(message('machine-password-malformed'));
    // Any user can read a command line, so the password goes by a private file in memory.
    const file = join(spareFolder(this.data), `wifi-${randomUUID()}`);
    writeFileSync(file, `802-11-wireless-security.psk:${escaped(password)}\n`, { mode: 0o600 });
    try {
      await this.connect(device, ssid, [...settings, 'wifi-sec.key-mgmt', security], 'passwd-file', file);
    } catch (error) {
      const wantsSecrets = error instanceof Refusal && /secrets were required/i.test(error.message);
      throw wantsSecrets ? new Refusal(message('machine-password-wrong', { ssid })) : error;
    } finally {
      rmSync(file);
    }
  }

  /** The connection that had this name goes only once the new one works, so a mistake loses nothing. */
  private async connect(device: string, name: string, settings: string[], ...options: string[]): Promise<void> {
    if (this.isConnecting) throw new Refusal(message('machine-network-busy'));
    this.isConnecting = true;
    const named = async () =>
      (await table('UUID,NAME', 'connection', 'show')).flatMap(([uuid = '', other]) => (other === name ? uuid : []));
    const remove = async (uuids: string[]) => {
      for (const uuid of uuids) await nmcli('connection', 'delete', 'uuid', uuid);
    };
    try {
      const older = await named();
      await nmcli('connection', 'add', 'con-name', name, ...settings);
      const [uuid = ''] = (await named()).filter((one) => !older.includes(one));
      await nmcli('--wait', CONNECT_SECONDS, 'connection', 'up', 'uuid', uuid, 'ifname', device, ...options).catch(
        async (error) => {
          await remove([uuid]);
          throw error;
        },
      );
      await remove(older);
    } finally {
      this.isConnecting = false;
    }
  }

  private async forget(device: string): Promise<void> {
    for (const [uuid = '', port] of await table('UUID,DEVICE', 'connection', 'show', '--active'))
      if (port === device) await nmcli('connection', 'delete', 'uuid', uuid);
  }
}
