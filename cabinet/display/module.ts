import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Lifecycle } from '../kernel/lifecycle.ts';
import { Log } from '../kernel/log.ts';
import { Screen } from '../kernel/screen.ts';
import { START_OPTIONS } from '../kernel/start-options.ts';
import { Settings } from '../settings/settings.ts';
import { Downloads } from './downloads.ts';
import { Launcher } from './launcher.ts';
import { Supervisor } from './supervisor.ts';

export const displayModule = new FeatureModule([Supervisor], ({ bind }) => {
  bind(Downloads).toResolvedValue(construct(Downloads), [Log]);
  bind(Supervisor).toResolvedValue(construct(Supervisor), [
    Launcher,
    Downloads,
    START_OPTIONS,
    Screen,
    Settings,
    Lifecycle,
    Alerts,
    Log,
  ]);
});
