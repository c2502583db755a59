import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Catalog } from '../library/catalog.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Mappings } from './mappings.ts';

export const mappingsModule = new FeatureModule([Mappings], ({ bind }) => {
  bind(Mappings).toResolvedValue(construct(Mappings), [Catalog, KeptValues]);
});
