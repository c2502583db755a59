import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Catalog } from '../library/catalog.ts';
import { Database } from '../storage/database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Content } from './content.ts';
import { Pictures } from './pictures.ts';

export const contentModule = new FeatureModule([Content], ({ bind }) => {
  bind(Pictures).toResolvedValue(construct(Pictures), [Database]);
  bind(Content).toResolvedValue(construct(Content), [Catalog, KeptValues, Pictures, Alerts, Hub]);
});
