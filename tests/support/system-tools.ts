import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from './service.ts';

const PROGRAM = readFileSync(new URL('system-tools-program.cjs', import.meta.url), 'utf8');
const FRESH = { zone: 'UTC', ntp: true, profile: 1, sink: 51, connections: [] };

/** A machine whose only programs are stand-ins, for `env` of a service. */
export function systemTools(state = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'state.json'), JSON.stringify({ ...FRESH, ...state }));
  for (const name of ['systemctl', 'timedatectl', 'pw-dump', 'wpctl', 'nmcli', 'lsblk'])
    writeFileSync(join(folder, name), `#!${process.execPath}\n${PROGRAM}`, { mode: 0o755 });
  return {
    env: { PATH: folder },
    state: () => JSON.parse(readFileSync(join(folder, 'state.json'), 'utf8')),
    commands: () => readFileSync(join(folder, 'commands'), 'utf8'),
  };
}
