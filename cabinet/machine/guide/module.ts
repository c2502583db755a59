import { construct } from '#core/tokens.ts';
import { MenuAccess } from '../../access/menu-access.ts';
import { FeatureModule } from '../../kernel/feature.ts';
import { Hub } from '../../kernel/hub.ts';
import { Log } from '../../kernel/log.ts';
import { Screen } from '../../kernel/screen.ts';
import { Ledger } from '../../money/ledger.ts';
import { KeptValues } from '../../storage/kept-values.ts';
import { Guide } from './guide.ts';

export const guideModule = new FeatureModule([Guide], ({ bind }) => {
  bind(Guide).toResolvedValue(construct(Guide), [KeptValues, MenuAccess, Screen, Ledger, Hub, Log]);
});
