import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Catalog } from './catalog.ts';
import { Failures } from './failures.ts';
import { GameHealth } from './game-health.ts';
import { Installer } from './installer.ts';
import { PerGameSettings } from './per-game-settings.ts';
import { PluginsFolder } from './plugins-folder.ts';

export const libraryModule = new FeatureModule([GameHealth, Installer, PerGameSettings], ({ bind }) => {
  bind(PluginsFolder).toResolvedValue(construct(PluginsFolder), [DataFolder]);
  bind(Failures).toResolvedValue(construct(Failures), [KeptValues]);
  bind(Catalog).toResolvedValue(construct(Catalog), [PluginsFolder, Failures]);
  bind(PerGameSettings).toResolvedValue(construct(PerGameSettings), [Catalog, Settings]);
  bind(GameHealth).toResolvedValue(construct(GameHealth), [Catalog, Failures, Alerts, Log]);
  bind(Installer).toResolvedValue(construct(Installer), [Catalog, PluginsFolder, Failures]);
});
