import { construct } from '#core/tokens.ts';
import { Content } from '../content/content.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Catalog } from '../library/catalog.ts';
import { Lineup } from '../library/lineup.ts';
import { PerGameSettings } from '../library/per-game-settings.ts';
import { Mappings } from '../mappings/mappings.ts';
import { Plays } from '../money/plays.ts';
import { Scores } from '../scores/scores.ts';
import { Settings } from '../settings/settings.ts';
import { Database } from '../storage/database.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Offers } from './offers.ts';
import { PlayCounts } from './play-counts.ts';
import { Setups } from './setups.ts';
import { VisitScores } from './visit-scores.ts';
import { Visits } from './visits.ts';

export const visitsModule = new FeatureModule([PlayCounts, Setups, Visits, VisitScores], ({ bind }) => {
  bind(PlayCounts).toResolvedValue(construct(PlayCounts), [Plays, Lineup]);
  bind(Offers).toResolvedValue(construct(Offers), [Catalog, PerGameSettings, Settings]);
  bind(Visits).toResolvedValue(construct(Visits), [Plays, Offers, Hub]);
  bind(VisitScores).toResolvedValue(construct(VisitScores), [Scores, Plays, Database]);
  bind(Setups).toResolvedValue(construct(Setups), [Catalog, PerGameSettings, Content, KeptValues, Mappings]);
});
