import { Container, ContainerModule } from 'inversify';
import { construct } from '../tokens.ts';
import { authoringModule } from './authoring/module.ts';
import { controlsModule } from './controls/module.ts';
import { diagnosticsModule } from './diagnostics/module.ts';
import { HOST_FEATURE } from './feature.ts';
import { flowModule } from './flow/module.ts';
import { guideModule } from './guide/module.ts';
import { inputModule } from './input/module.ts';
import { ServiceLink } from './link/service-link.ts';
import { machineModule } from './machine/module.ts';
import { moneyModule } from './money/module.ts';
import { Monitor } from './monitor.ts';
import { operatorModule } from './operator/module.ts';
import { stageModule } from './stage/module.ts';
import { systemModule } from './system/module.ts';
import { Layers } from './ui/layers.ts';
import { Notices } from './ui/notices.ts';
import { Sounds } from './ui/sounds.ts';

/** The host's composition root. The link is connected already, so every topic has its value. */
export function createHost(link: ServiceLink): Container {
  const baseModule = new ContainerModule(({ bind }) => {
    bind(ServiceLink).toConstantValue(link);
    bind(Monitor).toResolvedValue(construct(Monitor), [ServiceLink]);
    bind(Sounds).toResolvedValue(construct(Sounds), [ServiceLink]);
    bind(Layers).toResolvedValue(construct(Layers), [Sounds]);
    bind(Notices).toResolvedValue(construct(Notices));
    bind(HOST_FEATURE).toService(Monitor);
    bind(HOST_FEATURE).toService(Sounds);
  });
  // The page's content security policy forbids the code generation that inversify would otherwise use.
  const container = new Container({ defaultScope: 'Singleton', jitless: true });
  container.load(
    baseModule,
    inputModule,
    controlsModule,
    stageModule,
    flowModule,
    moneyModule,
    operatorModule,
    diagnosticsModule,
    systemModule,
    machineModule,
    guideModule,
    authoringModule,
  );
  return container;
}
