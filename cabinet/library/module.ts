import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FEATURE } from '../kernel/feature.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Catalog } from './catalog.ts';
import { Failures } from './failures.ts';
import { GameHealth } from './game-health.ts';
import { Installer } from './installer.ts';
import { PluginsFolder } from './plugins-folder.ts';

export const catalogModule = new ContainerModule(({ bind }) => {
  bind(PluginsFolder).toResolvedValue(construct(PluginsFolder), [DataFolder]);
  bind(Failures).toResolvedValue(construct(Failures), [KeptValues]);
  bind(Catalog).toResolvedValue(construct(Catalog), [PluginsFolder, Failures]);
  bind(GameHealth).toResolvedValue(construct(GameHealth), [Catalog, Failures, Alerts, Log]);
  bind(FEATURE).toService(GameHealth);
  // `upright dev` answers this in its place.
  bind(FEATURE).toConstantValue({ calls: { currentPreview: () => null } });
  bind(FEATURE).toResolvedValue(construct(Installer), [Catalog, PluginsFolder, Failures]);
});
