import { construct } from '#core/tokens.ts';
import { Alerts } from './alerts.ts';
import { FeatureModule } from './feature.ts';
import { Hub } from './hub.ts';
import { Lifecycle } from './lifecycle.ts';
import { Log } from './log.ts';
import { DataFolder } from './paths.ts';
import { Screen } from './screen.ts';

export const kernelModule = new FeatureModule([Alerts, Screen], ({ bind }) => {
  bind(Hub).toResolvedValue(construct(Hub));
  bind(Screen).toResolvedValue(construct(Screen), [Hub]);
  bind(Lifecycle).toResolvedValue(construct(Lifecycle));
  bind(Log).toResolvedValue(construct(Log), [DataFolder]);
  bind(Alerts).toResolvedValue(construct(Alerts), [Hub, Log]);
});
