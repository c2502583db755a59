import { setTimeout as delay } from 'node:timers/promises';
import type { ContainerModule } from 'inversify';
import { Refusal } from '#core/refusal.ts';
import { chooseDisplays, Launcher } from '../display/launcher.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import { Listener } from '../server/listener.ts';
import { readRun } from '../server/run-file.ts';
import { lockFolder } from '../storage/folder-lock.ts';

/** A command that runs while the cabinet is off holds the folder for a moment. */
const LOCK_TRIES = 20;
const LOCK_RETRY_MS = 100;
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP'];

async function takeFolder(data: DataFolder): Promise<() => void> {
  for (let tries = 0; tries < LOCK_TRIES; tries++) {
    const release = lockFolder(data);
    if (release) return release;
    await delay(LOCK_RETRY_MS);
  }
  const pid = readRun(data)?.pid ?? 'unknown';
  throw new Refusal(
    `Upright is already running on ${data.root} (process ${pid}). Stop it, or choose another folder with --data.`,
  );
}

/** Runs the cabinet until it is told to stop. The browser is slow to start, so it goes before the service is loaded. */
export async function runCabinet(
  data: DataFolder,
  options: StartOptions,
  ...extraModules: ContainerModule[]
): Promise<void> {
  const displays = chooseDisplays(options.display);
  const release = await takeFolder(data);
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) process.once(signal, () => stopping.abort());
  const listener = new Listener(data);
  let launcher: Launcher | undefined;
  try {
    await listener.open(options.port);
    launcher = new Launcher(displays, data, { url: listener.admission.displayUrl, window: options.window });
    launcher.launch();
    const { serve } = await import('./serve.ts');
    await serve({ data, options, listener, launcher, extraModules, stop: stopping.signal });
  } finally {
    await launcher?.stop();
    listener.close();
    release();
  }
}
