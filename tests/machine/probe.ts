import { randomUUID } from 'node:crypto';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { CALL_PATH, WIRE } from '#core/protocol/wire.ts';

const base64 = (text) => Buffer.from(text).toString('base64');

const SHELL = `until exec 3<>/dev/virtio-ports/probe; do sleep 0.2; done
while :; do
  read -r id command <&3 || { sleep 0.2; continue; }
  { output=$(bash -c "$(base64 -d <<<$command)" 2>&1 3>&-); echo "$id $? $(base64 -w0 <<<"$output")" | flock /run/probe.lock cat >&3; } &
done`;

const CREDENTIALS = {
  'probe.sh': SHELL,
  'systemd.extra-unit.probe.service':
    '[Service]\nImportCredential=probe.sh\nExecStart=bash %d/probe.sh\nStandardError=null\nRestart=always\n',
  'systemd.unit-dropin.multi-user.target': '[Unit]\nWants=probe.service\n',
};

/** The image is booted as it was built. systemd takes this one more service from the emulator's firmware. */
export const PROBE_OPTIONS = [
  ...['-device', 'virtio-serial', '-device', 'virtserialport,chardev=probe,name=probe'],
  ...Object.entries(CREDENTIALS).flatMap(([name, text]) => [
    '-smbios',
    `type=11,value=io.systemd.credential.binary:${name}=${base64(text)}`,
  ]),
];

export const DATA = '/var/lib/upright/.local/share/upright';

/** A root shell in the emulated PC, for what a screen does not show. */
export class Probe {
  private readonly waiting = new Map();
  private readonly socket;

  constructor(path: string) {
    this.socket = connect(path);
    createInterface(this.socket)
      .on('error', () => {})
      .on('line', (line) => {
        const [id, code, output = ''] = line.split(' ');
        this.waiting.get(id)?.({ code: Number(code), output: Buffer.from(output, 'base64').toString().trim() });
        this.waiting.delete(id);
      });
  }

  /** The code is null if there was no answer, as while the machine boots. */
  attempt(command: string, seconds = 120): Promise<{ code: number | null; output: string }> {
    const id = randomUUID();
    this.socket.write(`${id} ${base64(command)}\n`);
    const unanswered = delay(seconds * 1000, { code: null, output: 'There was no answer.' }, { ref: false });
    return Promise.race([new Promise<never>((resolve) => this.waiting.set(id, resolve)), unanswered]);
  }

  async run(command: string, seconds?: number) {
    const { code, output } = await this.attempt(command, seconds);
    if (code !== 0) throw new Error(`${command}\n${output}`);
    return output;
  }

  /** Asks the service as the command line does, but without the seconds that Node takes to start in there. */
  async call(name: string, ...args) {
    const body = WIRE.serialize({ name, args });
    const reply = await this.run(
      `run=$(<${DATA}/running.json) &&
      [[ $run =~ \\"port\\":([0-9]+) ]] && port=\${BASH_REMATCH[1]} && [[ $run =~ \\"secret\\":\\"([^\\"]+) ]] &&
      exec 4<>/dev/tcp/127.0.0.1/$port &&
      printf 'POST ${CALL_PATH} HTTP/1.0\\r\\nHost: 127.0.0.1:%s\\r\\nAuthorization: Bearer %s\\r\\nContent-Length: ${Buffer.byteLength(body)}\\r\\n\\r\\n%s' \\
        $port \${BASH_REMATCH[1]} '${body.replaceAll("'", "'\\''")}' >&4 && cat <&4`,
      name === 'status' ? 20 : 120,
    );
    const { result, error } = WIRE.deserialize(reply.slice(reply.indexOf('\r\n\r\n')));
    if (error) throw error;
    return result;
  }

  /** Null while the service does not answer. */
  status() {
    return this.call('status').catch(() => null);
  }

  close() {
    this.socket.destroy();
  }
}
