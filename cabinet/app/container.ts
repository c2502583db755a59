import { Container, ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { upkeepModule } from '../backups/module.ts';
import { contentModule } from '../content/module.ts';
import { devicesModule, hardwareModule } from '../devices/module.ts';
import { FEATURE, START_OPTIONS, type StartOptions } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { DataFolder } from '../kernel/paths.ts';
import { catalogModule } from '../library/module.ts';
import { moneyModule } from '../money/module.ts';
import { scoresModule } from '../scores/module.ts';
import { settingsModule } from '../settings/module.ts';
import { storageModule } from '../storage/module.ts';
import { gamesModule } from '../visits/module.ts';
import { StatusReport } from './status.ts';

const NOT_STARTED: StartOptions = { display: 'none', window: false, serial: [] };

/** What outlives a restart of the service: its devices stay open, so that no coin is missed and no adapter is reset. */
export function createHardware(options = NOT_STARTED): Container {
  const container = new Container({ defaultScope: 'Singleton' });
  container.bind(START_OPTIONS).toConstantValue(options);
  container.load(hardwareModule);
  return container;
}

/** The service's composition root. The caller holds the folder's lock. */
export function createService(
  data: DataFolder,
  hardware = createHardware(),
  ...extraModules: ContainerModule[]
): Container {
  const container = new Container({ parent: hardware, defaultScope: 'Singleton' });
  const baseModule = new ContainerModule(({ bind }) => {
    bind(DataFolder).toConstantValue(data);
    bind(Hub).toResolvedValue(construct(Hub));
    bind(FEATURE).toResolvedValue(construct(StatusReport), [Hub]);
  });
  container.load(
    baseModule,
    storageModule,
    upkeepModule,
    catalogModule,
    settingsModule,
    contentModule,
    gamesModule,
    scoresModule,
    moneyModule,
    devicesModule,
    ...extraModules,
  );
  const hub = container.get(Hub);
  for (const feature of container.getAll(FEATURE)) hub.register(feature);
  return container;
}
