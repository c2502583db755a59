import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Log } from '../kernel/log.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Pin } from './pin.ts';

export const accessModule = new FeatureModule([Pin], ({ bind }) => {
  bind(Pin).toResolvedValue(construct(Pin), [KeptValues, Hub, Log]);
});
