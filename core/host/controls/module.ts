import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { InputService } from '../input/input-service.ts';
import { ServiceLink } from '../link/service-link.ts';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { controlsPage } from './controls-page.tsx';
import { SwitchWatch } from './switch-watch.ts';
import { controlsTrial } from './trial.tsx';

export const controlsModule = new ContainerModule(({ bind }) => {
  bind(HOST_FEATURE).toResolvedValue(construct(SwitchWatch), [InputService, ServiceLink, Flow]);
  bind(HOST_FEATURE).toConstantValue(controlsTrial);
  bind(OPERATOR_PAGE).toConstantValue(controlsPage);
});
