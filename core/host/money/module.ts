import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { DeviceRoster } from '../input/device-roster.ts';
import { EdgeFeed } from '../input/edge-feed.ts';
import { InputService } from '../input/input-service.ts';
import { ServiceLink } from '../link/service-link.ts';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { Layers } from '../ui/layers.ts';
import { Notices } from '../ui/notices.ts';
import { Sounds } from '../ui/sounds.ts';
import { accessPage } from './access-page.tsx';
import { booksPage } from './books-page.tsx';
import { ChordWatch } from './chord-watch.tsx';
import { CoinDoor } from './coin-door.tsx';
import { coinsPage } from './coins-page.tsx';
import { MenuPass } from './menu-pass.ts';
import { Outbox } from './outbox.ts';

export const moneyModule = new ContainerModule(({ bind }) => {
  bind(Outbox).toResolvedValue(construct(Outbox), [ServiceLink]);
  bind(HOST_FEATURE).toService(Outbox);
  bind(HOST_FEATURE).toResolvedValue(construct(ChordWatch), [ServiceLink, InputService, Flow]);
  bind(HOST_FEATURE).toResolvedValue(construct(CoinDoor), [ServiceLink, DeviceRoster, EdgeFeed, Sounds, Outbox]);
  bind(HOST_FEATURE).toResolvedValue(construct(MenuPass), [ServiceLink, Flow, Layers, Notices]);
  for (const page of [coinsPage, booksPage, accessPage]) bind(OPERATOR_PAGE).toConstantValue(page);
});
