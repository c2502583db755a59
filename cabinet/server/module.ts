import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { Pictures } from '../content/pictures.ts';
import { FEATURE } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Log } from '../kernel/log.ts';
import { Catalog } from '../library/catalog.ts';
import { Gate } from './admission.ts';
import { HostLink } from './client-links.ts';
import { Door } from './listener.ts';
import { Pages } from './pages.ts';
import { WebServer } from './web-server.ts';

export const webModule = new ContainerModule(({ bind }) => {
  bind(Gate).toResolvedValue(({ gate }: Door) => gate, [Door]);
  bind(FEATURE).toService(Door);
  bind(Pages).toResolvedValue(construct(Pages), [Gate, Catalog, Pictures]);
  bind(HostLink).toResolvedValue(construct(HostLink), [Hub, Log]);
  bind(WebServer).toResolvedValue(construct(WebServer), [Gate, Hub, Pages, HostLink, Log]);
});
