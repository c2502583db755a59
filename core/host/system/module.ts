import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { InputService } from '../input/input-service.ts';
import { ServiceLink } from '../link/service-link.ts';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { keepScreenAwake } from './kiosk.ts';
import { Sweeper } from './sweeper.ts';
import { systemPage } from './system-page.tsx';
import { UpgradeWatch } from './upgrade-watch.ts';

export const systemModule = new ContainerModule(({ bind }) => {
  bind(OPERATOR_PAGE).toConstantValue(systemPage);
  bind(HOST_FEATURE).toConstantValue({ start: keepScreenAwake });
  bind(HOST_FEATURE).toResolvedValue(construct(Sweeper), [Flow, InputService]);
  bind(HOST_FEATURE).toResolvedValue(construct(UpgradeWatch), [ServiceLink, Flow]);
});
