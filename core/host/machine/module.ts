import { ContainerModule } from 'inversify';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { drivePage } from './drive-page.tsx';
import { machinePage } from './machine-page.tsx';

export const machineModule = new ContainerModule(({ bind }) => {
  for (const page of [drivePage, machinePage]) bind(OPERATOR_PAGE).toConstantValue(page);
});
