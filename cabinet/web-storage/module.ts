import { construct } from '#core/tokens.ts';
import { FeatureModule } from '../kernel/feature.ts';
import { Log } from '../kernel/log.ts';
import { DataFolder } from '../kernel/paths.ts';
import { BACKED_UP_FOLDER } from '../storage/tokens.ts';
import { WEB_STORAGE_FOLDER, WebStorage } from './web-storage.ts';

export const webStorageModule = new FeatureModule([WebStorage], ({ bind }) => {
  bind(BACKED_UP_FOLDER).toConstantValue(WEB_STORAGE_FOLDER);
  bind(WebStorage).toResolvedValue(construct(WebStorage), [DataFolder, Log]);
});
