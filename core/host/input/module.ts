import { ContainerModule } from 'inversify';
import { all, construct } from '../../tokens.ts';
import { ServiceLink } from '../link/service-link.ts';
import { GamepadSource } from './gamepad-source.ts';
import { InputService } from './input-service.ts';
import { KeyboardSource } from './keyboard-source.ts';
import { INPUT_SOURCE } from './source.ts';

export const inputModule = new ContainerModule(({ bind }) => {
  bind(INPUT_SOURCE).toResolvedValue(construct(KeyboardSource));
  bind(INPUT_SOURCE).toResolvedValue(construct(GamepadSource), [ServiceLink]);
  bind(InputService).toResolvedValue(construct(InputService), [ServiceLink, all(INPUT_SOURCE)]);
});
