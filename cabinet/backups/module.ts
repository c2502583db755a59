import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Database } from '../storage/database.ts';
import { AutoBackup } from './auto-backup.ts';
import { Backups } from './backups.ts';
import { StorageWatch } from './storage-watch.ts';

export const backupsModule = new FeatureModule([StorageWatch, AutoBackup, Backups], ({ bind }) => {
  bind(StorageWatch).toResolvedValue(construct(StorageWatch), [DataFolder, Database, Alerts, Lifecycle]);
  bind(AutoBackup).toResolvedValue(construct(AutoBackup), [DataFolder, Database, StorageWatch, Alerts]);
  bind(Backups).toResolvedValue(construct(Backups), [DataFolder, Database, Hub, Lifecycle, Log]);
});
