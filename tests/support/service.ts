import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { remoteCalls } from '#core/protocol/service.ts';
import { CALL_PATH, WIRE } from '#core/protocol/wire.ts';
import { coinCall } from './door.ts';
import { connectPage } from './page-client.ts';

export const UPRIGHT = fileURLToPath(new URL('../../dist/cli/upright.cjs', import.meta.url));

const MOST_START_MS = 180_000;

// A test worker is killed without an exit event, so the folder's owner is the test run (see scratch-root.ts).
const scratchRoot = process.env.UPRIGHT_TEST_SCRATCH ?? mkdtempSync(join(tmpdir(), 'upright-'));
if (!process.env.UPRIGHT_TEST_SCRATCH)
  process.once('exit', () => rmSync(scratchRoot, { recursive: true, force: true }));

/** An empty folder that is deleted after the run. */
export const scratchFolder = () => mkdtempSync(join(scratchRoot, 'scratch-'));

/** Keeps the joysticks of the machine out of the tests. */
const environment = (env) => ({ ...process.env, UPRIGHT_DEVICE_ROOT: scratchRoot, ...env });

/** Runs the real command line, and resolves to its exit code and output however it ends. */
export function upright(args, { env = {}, cwd = undefined } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [UPRIGHT, ...args],
      { env: environment(env), cwd, maxBuffer: 2 ** 26 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

/** No press in a test, however random, may reach the power, the clock, the sound or the network of this machine. */
function pathWithoutSystem() {
  const folder = scratchFolder();
  for (const program of ['systemctl', 'timedatectl', 'wpctl', 'nmcli'])
    writeFileSync(join(folder, program), '#!/bin/sh\necho Not in a test. >&2\nexit 1\n', { mode: 0o755 });
  return folder + delimiter + process.env.PATH;
}

/** Runs `upright start` until it is ready. `args` come last, so they can override the display and the port. */
export async function startService({
  data = scratchFolder(),
  command = ['start'],
  args = [],
  env = {},
  program = [process.execPath, UPRIGHT],
} = {}) {
  const child = spawn(
    program[0],
    [...program.slice(1), ...command, '--data', data, '--display', 'none', '--port', '0', ...args],
    {
      env: environment({ PATH: pathWithoutSystem(), ...env }),
      stdio: ['ignore', 'pipe', 'pipe'],
    },
  );
  const exited = once(child, 'exit');
  const givingUp = setTimeout(() => child.kill('SIGKILL'), MOST_START_MS);
  let output = '';
  const url = await new Promise<URL>((resolve, reject) => {
    const hear = (chunk) => {
      output += chunk;
      const ready = /^Ready: (\S+)\n/m.exec(output);
      if (ready) resolve(new URL(ready[1]));
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    child.on('close', () => reject(new Error(`upright ended, or was given up, before it was ready:\n${output}`)));
  }).finally(() => clearTimeout(givingUp));

  const asCommand = async (name, callArgs) => {
    const headers = { authorization: `Bearer ${url.hash.slice(1)}` };
    const body = WIRE.serialize({ name, args: callArgs });
    const response = await fetch(url.origin + CALL_PATH, { method: 'POST', headers, body });
    const { result, error } = WIRE.deserialize(await response.text());
    if (error) throw error;
    return result;
  };
  let page;
  const asDisplay = async (name, callArgs) => {
    page ??= connectPage(url);
    return (await page).call[name](...callArgs);
  };

  return {
    data,
    url,
    child,
    exited,
    output: () => output,
    cli: (...words) => upright([...words, '--data', data], { env }),
    /** The service's calls, as the command line makes them but without a process for each. */
    commandLine: remoteCalls(asCommand),
    /** Any call: as the command line or, where only the display may make it, on a display's link. Also `insertCoin`. */
    call: remoteCalls((name, callArgs) =>
      name === 'insertCoin'
        ? asDisplay(...coinCall(...callArgs))
        : asCommand(name, callArgs).catch((error) =>
            error.reason?.key === 'call-forbidden' ? asDisplay(name, callArgs) : Promise.reject(error),
          ),
    ),
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}
