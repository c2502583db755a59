import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Previews } from './previews.ts';

export const authoringModule = new FeatureModule([Previews], ({ bind }) => {
  bind(Previews).toResolvedValue(construct(Previews), [Hub]);
});
