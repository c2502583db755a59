import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Log } from '../kernel/log.ts';
import { Screen } from '../kernel/screen.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { MenuAccess } from './menu-access.ts';
import { Pin } from './pin.ts';

export const accessModule = new FeatureModule([MenuAccess, Pin], ({ bind }) => {
  bind(MenuAccess).toResolvedValue(construct(MenuAccess), [Screen]);
  bind(Pin).toResolvedValue(construct(Pin), [KeptValues, MenuAccess, Hub, Log]);
});
