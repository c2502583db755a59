import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { CabinetDatabase } from '../storage/cabinet-database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { System } from './system.ts';

export const machineModule = new FeatureModule([System], ({ bind }) => {
  bind(System).toResolvedValue(construct(System), [DataFolder, CabinetDatabase, KeptValues, Alerts, Lifecycle, Log]);
});
