import { construct } from '#core/tokens.ts';
import { Alerts } from '../../kernel/alerts.ts';
import { FeatureModule } from '../../kernel/feature.ts';
import { Log } from '../../kernel/log.ts';
import { DataFolder } from '../../kernel/paths.ts';
import { Screen } from '../../kernel/screen.ts';
import { Cashier } from '../../money/cashier.ts';
import { Updates } from './updates.ts';

export const updateModule = new FeatureModule([Updates], ({ bind }) => {
  bind(Updates).toResolvedValue(construct(Updates), [DataFolder, Cashier, Screen, Alerts, Log]);
});
