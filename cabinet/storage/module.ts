import { ContainerModule } from 'inversify';
import { construct } from '#core/tokens.ts';
import { DataFolder } from '../kernel/paths.ts';
import { Database } from './database.ts';
import { KeptValues } from './kept-values.ts';
import { openDatabase } from './open.ts';

export const storageModule = new ContainerModule(({ bind }) => {
  bind(Database).toResolvedValue(openDatabase, [DataFolder]);
  bind(KeptValues).toResolvedValue(construct(KeptValues), [Database]);
});
