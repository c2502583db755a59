import { ContainerModule } from 'inversify';
import { all, construct } from '../../tokens.ts';
import { controlsPage } from '../controls/controls-page.tsx';
import { SwitchWatch } from '../controls/switch-watch.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { ServiceLink } from '../link/service-link.ts';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { GamepadSource } from './gamepad-source.ts';
import { InputService } from './input-service.ts';
import { KeyboardSource } from './keyboard-source.ts';
import { INPUT_SOURCE } from './source.ts';

export const inputModule = new ContainerModule(({ bind }) => {
  bind(INPUT_SOURCE).toResolvedValue(construct(KeyboardSource));
  bind(INPUT_SOURCE).toResolvedValue(construct(GamepadSource), [ServiceLink]);
  bind(InputService).toResolvedValue(construct(InputService), [ServiceLink, all(INPUT_SOURCE)]);
  bind(HOST_FEATURE).toResolvedValue(construct(SwitchWatch), [InputService, ServiceLink, Flow]);
  bind(OPERATOR_PAGE).toConstantValue(controlsPage);
});
