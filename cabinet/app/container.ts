import { Container, type ContainerModule } from 'inversify';
import type { Calls, Topics } from '#core/protocol/service.ts';
import { construct } from '#core/tokens.ts';
import { accessModule } from '../access/module.ts';
import { authoringModule } from '../authoring/module.ts';
import { backupsModule } from '../backups/module.ts';
import { finishRestore } from '../backups/staged-restore.ts';
import { contentModule } from '../content/module.ts';
import { devicesModule, hardwareModule } from '../devices/module.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FEATURE, FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { kernelModule } from '../kernel/module.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Screen } from '../kernel/screen.ts';
import { START_OPTIONS, type StartOptions } from '../kernel/start-options.ts';
import { GameHealth } from '../library/game-health.ts';
import { GameQueries } from '../library/game-queries.ts';
import { libraryModule } from '../library/module.ts';
import { guideModule } from '../machine/guide/module.ts';
import { machineModule } from '../machine/module.ts';
import { osModule } from '../machine/os/module.ts';
import { updateModule } from '../machine/update/module.ts';
import { mappingsModule } from '../mappings/module.ts';
import { moneyModule } from '../money/module.ts';
import { scoresModule } from '../scores/module.ts';
import type { serverModule } from '../server/module.ts';
import { settingsModule } from '../settings/module.ts';
import { Database } from '../storage/database.ts';
import { storageModule } from '../storage/module.ts';
import { visitsModule } from '../visits/module.ts';
import { webStorageModule } from '../web-storage/module.ts';
import { StatusReport } from './status.ts';

/** Each binding is resolved once, so generating code for it would only slow a command. */
const CONTAINER = { defaultScope: 'Singleton', jitless: true } as const;
const NOT_STARTED: StartOptions = { display: 'none', window: false, serial: [] };

const statusModule = new FeatureModule([StatusReport], ({ bind }) => {
  bind(StatusReport).toResolvedValue(construct(StatusReport), [Hub, Screen, GameQueries, GameHealth]);
});

const FEATURE_MODULES = [
  kernelModule,
  statusModule,
  backupsModule,
  machineModule,
  libraryModule,
  settingsModule,
  contentModule,
  mappingsModule,
  visitsModule,
  webStorageModule,
  scoresModule,
  moneyModule,
  updateModule,
  accessModule,
  guideModule,
  osModule,
  devicesModule,
  authoringModule,
];

type BoundFeature = InstanceType<(typeof FEATURE_MODULES | [typeof serverModule])[number]['features'][number]>;
type Offered<Part extends string, Feature = BoundFeature> = Feature extends Record<Part, infer All> ? keyof All : never;
type Empty<Missing extends never> = Missing;
/** These fail to compile, and name it, when no feature answers a call or publishes a topic. */
export type UnansweredCalls = Empty<Exclude<keyof Calls, Offered<'calls'>>>;
export type UnpublishedTopics = Empty<Exclude<keyof Topics, Offered<'topics'>>>;

/** What outlives a restart of the service: its devices stay open, so that no coin is missed and no adapter is reset. */
export function createHardware(options = NOT_STARTED): Container {
  const container = new Container(CONTAINER);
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
  const container = new Container({ ...CONTAINER, parent: hardware });
  container.bind(DataFolder).toConstantValue(data);
  container.load(storageModule, ...FEATURE_MODULES, ...extraModules);
  finishRestore(data, container.get(Database), container.get(Alerts));
  const hub = container.get(Hub);
  for (const feature of container.getAll(FEATURE)) hub.register(feature);
  return container;
}
