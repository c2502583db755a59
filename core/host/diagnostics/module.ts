import { ContainerModule } from 'inversify';
import { OPERATOR_PAGE } from '../operator/operator-page.ts';
import { testsPage } from './tests-page.tsx';

export const diagnosticsModule = new ContainerModule(({ bind }) => {
  bind(OPERATOR_PAGE).toConstantValue(testsPage);
});
