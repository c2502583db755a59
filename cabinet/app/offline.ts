import { AutoBackup } from '../backups/auto-backup.ts';
import { commandLine } from '../kernel/client.ts';
import { Hub } from '../kernel/hub.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { Indexer } from '../library/indexer.ts';
import { System } from '../machine/system.ts';
import { CabinetDatabase } from '../storage/cabinet-database.ts';
import { createService } from './container.ts';

/** The service without its server, display or devices, for a command that runs while the cabinet is off. */
export async function offlineService(data: DataFolder): Promise<(name: string, args: unknown[]) => Promise<unknown>> {
  const service = createService(data);
  service.get(System).start();
  process.once('beforeExit', async () => {
    await service.get(AutoBackup).copyIfChanged();
    service.get(CabinetDatabase).finish();
  });
  await service.get(Indexer).open();
  return (name, args) => service.get(Hub).call(commandLine(), name, args);
}
