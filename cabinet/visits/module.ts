import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { Content } from '../content/content.ts';
import { FEATURE } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Catalog } from '../library/catalog.ts';
import { Plays } from '../money/plays.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Lineup } from './lineup.ts';
import { Setups } from './setups.ts';

export const gamesModule = new ContainerModule(({ bind }) => {
  bind(FEATURE).toResolvedValue(construct(Lineup), [Catalog, Settings, Plays, Hub]);
  bind(FEATURE).toResolvedValue(construct(Setups), [Catalog, Settings, Content, KeptValues]);
});
