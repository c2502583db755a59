import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FEATURE, START_OPTIONS } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { Settings } from '../settings/settings.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Downloads } from './downloads.ts';
import { Launcher } from './launcher.ts';
import { Supervisor } from './supervisor.ts';

export const displayModule = new ContainerModule(({ bind }) => {
  bind(Downloads).toResolvedValue(construct(Downloads), [KeptValues, Log]);
  bind(FEATURE).toResolvedValue(construct(Supervisor), [
    Launcher,
    Downloads,
    START_OPTIONS,
    Hub,
    Settings,
    Lifecycle,
    Alerts,
    Log,
  ]);
});
