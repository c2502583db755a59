import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { ServiceLink } from '../link/service-link.ts';
import { RUNNER } from '../runners/runner.ts';
import { FrameRunner } from './frame-runner.ts';
import { WebRunner } from './web-runner.ts';

export const stageModule = new ContainerModule(({ bind }) => {
  bind(FrameRunner).toResolvedValue(construct(FrameRunner), [ServiceLink]);
  bind(HOST_FEATURE).toService(FrameRunner);
  bind(RUNNER).toService(FrameRunner);
  bind(RUNNER).toResolvedValue(construct(WebRunner), [ServiceLink]);
});
