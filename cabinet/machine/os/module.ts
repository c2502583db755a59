import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../../kernel/feature.ts';
import { Log } from '../../kernel/log.ts';
import { DataFolder } from '../../kernel/paths.ts';
import { MachineClock } from './clock.ts';
import { DriveFiles } from './drive-files.ts';
import { Network } from './network.ts';
import { Power } from './power.ts';
import { SoundOutputs } from './sound-outputs.ts';

export const osModule = new FeatureModule([Power, MachineClock, SoundOutputs, Network, DriveFiles], ({ bind }) => {
  bind(Power).toResolvedValue(construct(Power), [Log]);
  bind(MachineClock).toResolvedValue(construct(MachineClock), [Log]);
  bind(SoundOutputs).toResolvedValue(construct(SoundOutputs));
  bind(Network).toResolvedValue(construct(Network), [DataFolder]);
  bind(DriveFiles).toResolvedValue(construct(DriveFiles), [DataFolder]);
});
