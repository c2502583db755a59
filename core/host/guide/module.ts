import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { ServiceLink } from '../link/service-link.ts';
import { GuideWatch } from './guide-watch.ts';

export const guideModule = new ContainerModule(({ bind }) => {
  bind(HOST_FEATURE).toResolvedValue(construct(GuideWatch), [ServiceLink, Flow]);
});
