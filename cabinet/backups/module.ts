import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FEATURE } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { System } from '../machine/system.ts';
import { Database } from '../storage/database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { AutoBackup } from './auto-backup.ts';
import { Backups } from './backups.ts';
import { StorageWatch } from './storage-watch.ts';

export const upkeepModule = new ContainerModule(({ bind }) => {
  bind(Lifecycle).toResolvedValue(construct(Lifecycle));
  bind(Log).toResolvedValue(construct(Log), [DataFolder]);
  bind(Alerts).toResolvedValue(construct(Alerts), [Hub, Log]);
  bind(StorageWatch).toResolvedValue(construct(StorageWatch), [DataFolder, Database, Alerts, Lifecycle]);
  bind(AutoBackup).toResolvedValue(construct(AutoBackup), [DataFolder, Database, StorageWatch, Alerts]);
  bind(Backups).toResolvedValue(construct(Backups), [DataFolder, Database, Hub, Lifecycle, Log]);
  bind(System).toResolvedValue(construct(System), [DataFolder, KeptValues, Alerts, Lifecycle, Log]);
  for (const feature of [Alerts, StorageWatch, AutoBackup, Backups, System]) bind(FEATURE).toService(feature);
});
