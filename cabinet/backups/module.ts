import { all, construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Ledger } from '../money/ledger.ts';
import { CabinetDatabase } from '../storage/cabinet-database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { BACKED_UP_FOLDER } from '../storage/tokens.ts';
import { AutoBackup } from './auto-backup.ts';
import { Backups } from './backups.ts';
import { SafetyCopies } from './safety-copies.ts';
import { StorageWatch } from './storage-watch.ts';

export const backupsModule = new FeatureModule([StorageWatch, AutoBackup, Backups, SafetyCopies], ({ bind }) => {
  bind(StorageWatch).toResolvedValue(construct(StorageWatch), [DataFolder, CabinetDatabase, Alerts, Lifecycle]);
  bind(AutoBackup).toResolvedValue(construct(AutoBackup), [DataFolder, CabinetDatabase, StorageWatch, Alerts]);
  bind(SafetyCopies).toResolvedValue(construct(SafetyCopies), [DataFolder, CabinetDatabase]);
  bind(Backups).toResolvedValue(construct(Backups), [
    DataFolder,
    CabinetDatabase,
    KeptValues,
    Ledger,
    all(BACKED_UP_FOLDER),
    Hub,
    Lifecycle,
    Log,
  ]);
});
