import { ContainerModule } from 'inversify';
import { construct } from '../../tokens.ts';
import { HOST_FEATURE } from '../feature.ts';
import { Flow } from '../flow/flow.ts';
import { ServiceLink } from '../link/service-link.ts';
import { Runners } from '../runners/runners.ts';
import { Notices } from '../ui/notices.ts';
import { PreviewPlayer } from './preview-player.tsx';

export const authoringModule = new ContainerModule(({ bind }) => {
  bind(HOST_FEATURE).toResolvedValue(construct(PreviewPlayer), [ServiceLink, Flow, Runners, Notices]);
});
