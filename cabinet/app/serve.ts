import { type Container, ContainerModule } from 'inversify';
import type { RunEnding } from '#core/protocol/upkeep.ts';
import { Devices } from '../devices/devices.ts';
import { Launcher } from '../display/launcher.ts';
import { displayModule } from '../display/module.ts';
import { FEATURE } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import type { DataFolder } from '../kernel/paths.ts';
import type { StartOptions } from '../kernel/start-options.ts';
import { HeldBooks } from '../money/held-books.ts';
import { ClientLinks } from '../server/client-links.ts';
import { Listener } from '../server/listener.ts';
import { serverModule } from '../server/module.ts';
import { WebServer } from '../server/web-server.ts';
import { CabinetDatabase } from '../storage/cabinet-database.ts';
import { createHardware, createService } from './container.ts';

interface Serving {
  readonly data: DataFolder;
  readonly options: StartOptions;
  readonly listener: Listener;
  readonly launcher: Launcher;
  readonly extraModules: readonly ContainerModule[];
  readonly stop: AbortSignal;
  /** Takes the data folder again, after its files were deleted. */
  reclaim(): void;
}

/** Builds the service, and runs it behind the open port until it is to restart or exit. */
async function serveOnce(
  { data, listener, launcher, extraModules, stop, reclaim }: Serving,
  hardware: Container,
): Promise<RunEnding> {
  const runModule = new ContainerModule(({ bind }) => {
    bind(Listener).toConstantValue(listener);
    bind(Launcher).toConstantValue(launcher);
  });
  const service = createService(data, hardware, serverModule, runModule, displayModule, ...extraModules);
  const [features, lifecycle, log] = [service.getAll(FEATURE), service.get(Lifecycle), service.get(Log)];
  service.get(CabinetDatabase).events.on('rescued', reclaim);
  const exit = () => lifecycle.end('exit');
  // What lasts is in the database, so carrying on loses less than ending a game in play would.
  const survive = (error: unknown) => log.error('The service met an unexpected error', error);
  let ending: RunEnding = 'exit';
  try {
    service.get(Hub).running = true;
    await Promise.all(features.map((feature) => feature.start?.()));
    process.on('uncaughtException', survive);
    listener.answerWith(service.get(WebServer));
    // The boot service's output goes to the journal, which is no place for the secret.
    const isKiosk = process.env.UPRIGHT_BOOT && launcher.displays.length > 0;
    console.log(`Ready: ${isKiosk ? listener.admission.origin : listener.admission.displayUrl}`);
    stop.addEventListener('abort', exit);
    if (!stop.aborted) ending = await lifecycle.ended;
    return ending;
  } finally {
    listener.hold();
    service.get(ClientLinks).close(ending);
    await Promise.allSettled(features.map(async (feature) => feature.stop?.()));
    service.get(CabinetDatabase).finish();
    stop.removeEventListener('abort', exit);
    process.off('uncaughtException', survive);
  }
}

/** Runs one service after another, until one is to exit. */
export async function serve(serving: Serving): Promise<void> {
  const hardware = createHardware(serving.options);
  const held = new HeldBooks();
  hardware.bind(HeldBooks).toConstantValue(held);
  const devices = hardware.get(Devices);
  try {
    while ((await serveOnce(serving, hardware)) === 'restart' && !serving.stop.aborted) serving.launcher.launch();
  } finally {
    held.reportUnsaved();
    await devices.stop();
  }
}
