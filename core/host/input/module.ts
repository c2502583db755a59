import { ContainerModule } from 'inversify';
import { all, construct } from '../../tokens.ts';
import { ServiceLink } from '../link/service-link.ts';
import { DeviceRoster } from './device-roster.ts';
import { DoorSwitches } from './door-switches.ts';
import { EdgeFeed } from './edge-feed.ts';
import { GamepadSource } from './gamepad-source.ts';
import { InputService } from './input-service.ts';
import { KeyboardSource } from './keyboard-source.ts';
import { INPUT_SOURCE } from './source.ts';

export const inputModule = new ContainerModule(({ bind }) => {
  bind(INPUT_SOURCE).toResolvedValue(construct(KeyboardSource));
  bind(INPUT_SOURCE).toResolvedValue(construct(GamepadSource), [ServiceLink]);
  bind(DeviceRoster).toResolvedValue(construct(DeviceRoster), [ServiceLink, all(INPUT_SOURCE)]);
  bind(EdgeFeed).toResolvedValue(construct(EdgeFeed), [ServiceLink, DeviceRoster, all(INPUT_SOURCE)]);
  bind(DoorSwitches).toResolvedValue(construct(DoorSwitches), [DeviceRoster, EdgeFeed]);
  bind(InputService).toResolvedValue(construct(InputService), [ServiceLink, DeviceRoster, EdgeFeed, DoorSwitches]);
});
