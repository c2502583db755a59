import { existsSync } from 'node:fs';
import { ContainerModule } from 'inversify';
import { messageOf } from '#core/refusal.ts';
import { construct } from '#core/tokens.ts';
import { applyStagedRestore, STAGED } from '../backups/staged-restore.ts';
import { Alerts } from '../kernel/alerts.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Database } from './database.ts';
import { KeptValues } from './kept-values.ts';
import { openDatabase } from './open.ts';

function openAndRestore(data: DataFolder, alerts: Alerts): Database {
  const database = openDatabase(data);
  try {
    if (existsSync(data.path(STAGED))) applyStagedRestore(data, database);
  } catch (error) {
    alerts.raise('restore', `The backup could not be restored: ${messageOf(error)}`);
  }
  return database;
}

export const storageModule = new ContainerModule(({ bind }) => {
  bind(Database).toResolvedValue(openAndRestore, [DataFolder, Alerts]);
  bind(KeptValues).toResolvedValue(construct(KeptValues), [Database]);
});
