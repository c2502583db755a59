import { construct } from '#core/tokens.ts';
import { Alerts } from '../kernel/alerts.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Hub } from '../kernel/hub.ts';
import { KeptValues } from '../storage/kept-values.ts';
import { Languages } from './languages.ts';
import { Presentation } from './presentation.ts';
import { Settings } from './settings.ts';
import { SettingsStore } from './settings-store.ts';

export const settingsModule = new FeatureModule([Settings, Languages, Presentation], ({ bind }) => {
  bind(SettingsStore).toResolvedValue(construct(SettingsStore), [KeptValues, Alerts]);
  bind(Settings).toResolvedValue(construct(Settings), [SettingsStore, Hub]);
  bind(Languages).toResolvedValue(construct(Languages), [Settings, Hub]);
  bind(Presentation).toResolvedValue(construct(Presentation));
});
