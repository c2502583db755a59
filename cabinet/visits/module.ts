import { construct } from '#core/tokens.ts';
import { Content } from '../content/content.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Catalog } from '../library/catalog.ts';
import { PerGameSettings } from '../library/per-game-settings.ts';
import { Plays } from '../money/plays.ts';
import { Scores } from '../scores/scores.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Lineup } from './lineup.ts';
import { Offers } from './offers.ts';
import { Setups } from './setups.ts';
import { VisitScores } from './visit-scores.ts';
import { Visits } from './visits.ts';

export const visitsModule = new FeatureModule([Lineup, Setups, Visits, VisitScores], ({ bind }) => {
  bind(Lineup).toResolvedValue(construct(Lineup), [Catalog, Settings, PerGameSettings, Plays, Hub]);
  bind(Offers).toResolvedValue(construct(Offers), [Catalog, PerGameSettings, Settings]);
  bind(Visits).toResolvedValue(construct(Visits), [Plays, Offers, Hub]);
  bind(VisitScores).toResolvedValue(construct(VisitScores), [Scores, Plays]);
  bind(Setups).toResolvedValue(construct(Setups), [Catalog, PerGameSettings, Content, KeptValues]);
});
