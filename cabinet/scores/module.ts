import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Catalog } from '../library/catalog.ts';
import { Settings } from '../settings/settings.ts';
import { Database } from '../storage/database.ts';
import { ScoreStore } from './score-store.ts';
import { Scores } from './scores.ts';

export const scoresModule = new FeatureModule([Scores], ({ bind }) => {
  bind(ScoreStore).toResolvedValue(construct(ScoreStore), [Database]);
  bind(Scores).toResolvedValue(construct(Scores), [ScoreStore, Catalog, Settings, DataFolder]);
});
