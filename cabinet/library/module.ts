import { all, construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { BACKED_UP_FOLDER } from '../storage/tokens.ts';
import { BundledGames } from './bundled-games.ts';
import { Catalog } from './catalog.ts';
import { Failures } from './failures.ts';
import { GameHealth } from './game-health.ts';
import { GameIndex } from './game-index.ts';
import { GameQueries } from './game-queries.ts';
import { IndexFile } from './index-file.ts';
import { Indexer } from './indexer.ts';
import { Installer } from './installer.ts';
import { Lineup } from './lineup.ts';
import { PerGameSettings } from './per-game-settings.ts';
import { PluginsFolder } from './plugins-folder.ts';
import { PluginsWatch } from './plugins-watch.ts';
import { GAME_SOURCE } from './source.ts';
import { StagedGames } from './staged-games.ts';
import { Standings } from './standings.ts';

export const libraryModule = new FeatureModule(
  [Indexer, PluginsWatch, Lineup, GameHealth, Installer, PerGameSettings],
  ({ bind }) => {
    bind(BACKED_UP_FOLDER).toConstantValue('plugins');
    bind(GAME_SOURCE).toResolvedValue(construct(BundledGames));
    bind(PluginsFolder).toResolvedValue(construct(PluginsFolder), [DataFolder]);
    bind(GAME_SOURCE).toService(PluginsFolder);

    bind(Failures).toResolvedValue(construct(Failures), [KeptValues]);
    bind(Standings).toResolvedValue(construct(Standings), [Settings, Failures]);
    bind(StagedGames).toResolvedValue(construct(StagedGames));
    bind(IndexFile).toResolvedValue(construct(IndexFile), [DataFolder, Log]);
    bind(GameIndex).toResolvedValue(construct(GameIndex), [IndexFile, Standings]);
    bind(GameQueries).toResolvedValue(construct(GameQueries), [IndexFile]);
    bind(Indexer).toResolvedValue(construct(Indexer), [
      all(GAME_SOURCE),
      GameIndex,
      IndexFile,
      StagedGames,
      Settings,
      Log,
    ]);
    bind(Catalog).toResolvedValue(construct(Catalog), [all(GAME_SOURCE), GameQueries, GameIndex, Indexer, StagedGames]);

    bind(PluginsWatch).toResolvedValue(construct(PluginsWatch), [PluginsFolder, Indexer, Log]);
    bind(Lineup).toResolvedValue(construct(Lineup), [Catalog, GameQueries, GameIndex, Standings, Hub]);
    bind(GameHealth).toResolvedValue(construct(GameHealth), [Catalog, GameQueries, GameIndex, Failures, Alerts, Log]);
    bind(Installer).toResolvedValue(construct(Installer), [Catalog, GameQueries, Indexer, PluginsFolder, GameHealth]);
    bind(PerGameSettings).toResolvedValue(construct(PerGameSettings), [
      Catalog,
      GameQueries,
      GameIndex,
      Standings,
      Settings,
    ]);
  },
);
