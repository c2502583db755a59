import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { processTree } from '#tests/support/process-tree.ts';
import { scratchFolder, startService, upright } from '#tests/support/service.ts';
import { startX } from '#tests/support/x-server.ts';

const PATIENCE_MS = 90_000;

/** Resolves to the first truthy answer. An error counts as "not yet". */
export async function until(read, what = String(read)) {
  const start = performance.now();
  let failure: unknown;
  while (performance.now() - start < PATIENCE_MS) {
    try {
      const value = await read();
      if (value) return value;
    } catch (error) {
      failure = error;
    }
    await delay(20);
  }
  throw new Error(`Gave up waiting for ${what}`, { cause: failure });
}

/** Empty for a process that has ended. */
export function commandLineOf(pid) {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

export function script(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  return path;
}

/** Turns on none of the debugger's recording, which would count in the page's memory. */
async function evaluateIn({ webSocketDebuggerUrl }, expression) {
  const socket = new WebSocket(webSocketDebuggerUrl);
  await once(socket, 'open');
  const params = { expression, awaitPromise: true, returnByValue: true };
  socket.send(JSON.stringify({ id: 1, method: 'Runtime.evaluate', params }));
  const [message] = await Promise.race([once(socket, 'message'), once(socket, 'close')]);
  socket.terminate();
  const { result, exceptionDetails } = JSON.parse(message).result;
  if (exceptionDetails) throw new Error(result.description || JSON.stringify(exceptionDetails));
  return result.value;
}

/** The real command with its own Chromium display, on a real X server. */
export async function startKiosk({ settings = {}, args = [], env = {}, data = scratchFolder() } = {}) {
  const x = await startX(800, 600);
  const settingsFile = join(scratchFolder(), 'settings.json');
  writeFileSync(settingsFile, JSON.stringify({ system: { stallSeconds: 60 }, ...settings }));
  await upright(['config', 'import', settingsFile, '--data', data]);
  const UPRIGHT_CHROMIUM = script('chromium', 'exec chromium --remote-debugging-port=0 "$@"');
  const service = await startService({
    data,
    args: ['--display', 'chromium', ...args],
    env: { DISPLAY: x.name, UPRIGHT_CHROMIUM, ...env },
  });
  const profile = join(data, 'display', 'chromium');

  const kiosk = {
    x,
    service,
    profile,
    status: () => service.call.status(),
    waitForScreen: (...names) => until(async () => names.includes((await kiosk.status()).screen), names.join(' or ')),
    /** The pages and frames that the browser has. */
    async targets() {
      const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
      return (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
    },
    async evaluate(expression) {
      return evaluateIn(
        (await kiosk.targets()).find((target) => target.type === 'page'),
        expression,
      );
    },
    has: (selector) => kiosk.evaluate(`document.querySelector(${JSON.stringify(selector)}) !== null`),
    displayProcesses: () => processTree(service.child.pid).slice(1),
    renderers: () => kiosk.displayProcesses().filter((pid) => commandLineOf(pid).includes('--type=renderer')),
    async close() {
      await service.stop();
      await x.close();
    },
  };
  await kiosk.waitForScreen('attract');
  return kiosk;
}

/** Each way in which a display can fail. */
export const MISHAPS = {
  'a killed page': (kiosk) => kiosk.renderers().map((pid) => process.kill(pid, 'SIGKILL')),
  'a hung page': (kiosk) => kiosk.renderers().map((pid) => process.kill(pid, 'SIGSTOP')),
  'a killed display': (kiosk) => process.kill(kiosk.displayProcesses()[0], 'SIGKILL'),
  'a hung display': (kiosk) => process.kill(kiosk.displayProcesses()[0], 'SIGSTOP'),
};

/** Resolves when a new display shows attract mode. */
export async function recoverFrom(mishap, kiosk, meanwhile = async () => {}) {
  const old = kiosk.displayProcesses();
  MISHAPS[mishap](kiosk);
  await until(() => !old.some(commandLineOf), 'the old display to end');
  await meanwhile();
  await kiosk.waitForScreen('attract');
}
