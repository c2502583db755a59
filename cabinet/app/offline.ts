import { AutoBackup } from '../backups/auto-backup.ts';
import { commandLine } from '../kernel/client.ts';
import { Hub } from '../kernel/hub.ts';
import type { DataFolder } from '../kernel/paths.ts';
import { System } from '../machine/system.ts';
import { Database } from '../storage/database.ts';
import { closeDatabase } from '../storage/open.ts';
import { createService } from './container.ts';

/** The service without its server, display or devices, for a command that runs while the cabinet is off. */
export function offlineService(data: DataFolder): (name: string, args: unknown[]) => Promise<unknown> {
  const service = createService(data);
  service.get(System).start();
  process.once('beforeExit', async () => {
    await service.get(AutoBackup).copyIfChanged();
    closeDatabase(service.get(Database));
  });
  return (name, args) => service.get(Hub).call(commandLine(), name, args);
}
