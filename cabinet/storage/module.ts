import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { DataFolder } from '../kernel/paths.ts';
import { CabinetDatabase } from './cabinet-database.ts';
import { Database } from './database.ts';
import { KeptValues } from './kept-values.ts';
import { Reserve } from './reserve.ts';
import { AUDITOR } from './tokens.ts';

export const storageModule = new ContainerModule(({ bind }) => {
  bind(CabinetDatabase).toResolvedValue(construct(CabinetDatabase), [DataFolder, AUDITOR]);
  bind(Database).toService(CabinetDatabase);
  bind(KeptValues).toResolvedValue(construct(KeptValues), [Database]);
  bind(Reserve).toResolvedValue(construct(Reserve), [DataFolder]);
});
