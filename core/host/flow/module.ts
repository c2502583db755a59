import { ContainerModule } from 'inversify';
import { all, construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { InputService } from '../input/input-service.ts';
import { ServiceLink } from '../link/service-link.ts';
import { Monitor } from '../monitor.ts';
import { RUNNER } from '../runners/runner.ts';
import { Runners } from '../runners/runners.ts';
import { Layers } from '../ui/layers.ts';
import { Notices } from '../ui/notices.ts';
import { Sounds } from '../ui/sounds.ts';
import { AttractReel } from './attract-reel.ts';
import { ControlRouter } from './control-router.ts';
import { Flow } from './flow.ts';
import { IdleWatch } from './idle-watch.ts';
import { MenuMusic } from './menu-music.ts';
import { OpeningHours } from './opening-hours.ts';

export const flowModule = new ContainerModule(({ bind }) => {
  bind(Runners).toResolvedValue(construct(Runners), [all(RUNNER)]);
  bind(Flow).toResolvedValue(construct(Flow), [ServiceLink, InputService, Runners, Sounds, Notices]);
  bind(AttractReel).toResolvedValue(construct(AttractReel), [ServiceLink, Flow, OpeningHours, Runners, Sounds]);
  bind(OpeningHours).toResolvedValue(construct(OpeningHours), [ServiceLink, Flow]);
  bind(HOST_FEATURE).toService(OpeningHours);
  bind(HOST_FEATURE).toResolvedValue(construct(MenuMusic), [ServiceLink, Flow, AttractReel, Sounds]);
  bind(HOST_FEATURE).toService(AttractReel);
  bind(HOST_FEATURE).toResolvedValue(construct(ControlRouter), [InputService, Flow, Layers, Monitor]);
  bind(HOST_FEATURE).toResolvedValue(construct(IdleWatch), [ServiceLink, InputService, Flow]);
});
