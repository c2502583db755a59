import { setTimeout as delay } from 'node:timers/promises';
import type { ContainerModule } from 'inversify';
import { Refusal } from '#core/refusal.ts';
import { chooseDisplays, Launcher } from '../display/launcher.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import { Listener } from '../server/listener.ts';
import { readRun } from '../server/run-file.ts';
import { lockFolder } from '../storage/folder-lock.ts';

/** Long enough for a cabinet that is stopping to let go. */
const PATIENCE_MS = 2000;
const LOCK_RETRY_MS = 100;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

/** A cabinet that was killed leaves its number in the run file. */
function isAlive(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** A command that runs while the cabinet is off holds the folder too, for as long as its work takes. */
async function takeFolder(data: DataFolder): Promise<() => void> {
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    const release = lockFolder(data);
    if (release) return release;
    const pid = waited >= PATIENCE_MS && readRun(data)?.pid;
    if (pid && isAlive(pid)) {
      const advice = 'Stop it, or choose another folder with --data.';
      throw new Refusal(`Upright is already running on ${data.root} (process ${pid}). ${advice}`);
    }
    if (waited === PATIENCE_MS) console.error(`Another command is using ${data.root}. Starting when it has finished.`);
    await delay(LOCK_RETRY_MS);
  }
}

/** Runs the cabinet until it is told to stop. The browser is slow to start, so it goes before the service is loaded. */
export async function runCabinet(
  data: DataFolder,
  options: StartOptions,
  ...extraModules: ContainerModule[]
): Promise<void> {
  const displays = chooseDisplays(options.display);
  let release = await takeFolder(data);
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stopping.abort());
  const listener = new Listener(data);
  const reclaim = () => {
    release();
    release = lockFolder(data) ?? release;
    listener.announce();
  };
  let launcher: Launcher | undefined;
  try {
    await listener.open(options.port);
    launcher = new Launcher(displays, data, { url: listener.admission.displayUrl, window: options.window });
    launcher.launch();
    const { serve } = await import('./serve.ts');
    await serve({ data, options, listener, launcher, extraModules, stop: stopping.signal, reclaim });
  } finally {
    await launcher?.stop();
    listener.close();
    release();
  }
}
