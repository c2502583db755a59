import { construct } from '#core/tokens.ts';
import { Pictures } from '../content/pictures.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Log } from '../kernel/log.ts';
import { Screen } from '../kernel/screen.ts';
import { Catalog } from '../library/catalog.ts';
import { WebStorage } from '../web-storage/web-storage.ts';
import { Admission } from './admission.ts';
import { ClientLinks } from './client-links.ts';
import { Listener } from './listener.ts';
import { Pages } from './pages.ts';
import { WebServer } from './web-server.ts';

export const serverModule = new FeatureModule([Listener], ({ bind }) => {
  bind(Admission).toResolvedValue(({ admission }: Listener) => admission, [Listener]);
  bind(Pages).toResolvedValue(construct(Pages), [Admission, Catalog, Pictures, WebStorage]);
  bind(ClientLinks).toResolvedValue(construct(ClientLinks), [Hub, Screen, Log]);
  bind(WebServer).toResolvedValue(construct(WebServer), [Admission, Hub, Pages, ClientLinks, Log]);
});
