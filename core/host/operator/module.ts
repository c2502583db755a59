import { ContainerModule } from 'inversify';
import { displayPage } from './display-page.tsx';
import { gamesPage } from './games-page.tsx';
import { OPERATOR_PAGE } from './operator-page.ts';
import { scoresPage } from './scores-page.tsx';

export const operatorModule = new ContainerModule(({ bind }) => {
  for (const page of [gamesPage, displayPage, scoresPage]) bind(OPERATOR_PAGE).toConstantValue(page);
});
