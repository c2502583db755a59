import { type GameListing, isOnOffer } from '../../protocol/games.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';
import { ContentPage } from './content-page.tsx';
import { MessagePage } from './message-page.tsx';
import type { OperatorPage, PageViewProps } from './operator-page.ts';
import { SettingsPage } from './settings-page.tsx';

function GamePage({ game: { id, title, setAside }, close }: { game: GameListing; close(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const settingKey = `games.${id}`;
  const reset = () => link.call.resetSettings(settingKey).catch(notices.showError);
  const extraRows: Row[] = [
    {
      label: 'Content',
      help: 'Its help pages, and any lists and pictures that it has.',
      open: (done) => <ContentPage game={id} close={done} />,
    },
    confirmedRow(
      'Reset settings',
      `Put every setting of ${title} back to its default?`,
      reset,
      'Scores and content stay.',
    ),
  ];
  if (setAside)
    extraRows.push({
      label: 'Offer it again',
      tone: 'danger',
      help: setAside,
      pick: () => link.call.restoreGame(id).catch(notices.showError),
    });
  return <SettingsPage settingKey={settingKey} close={close} extraRows={extraRows} />;
}

function GamesPage({ close }: PageViewProps) {
  const { games, refusedGames } = useLink().topics;
  const rows: Row[] = [
    ...refusedGames.value.map(
      ({ id, error }): Row => ({
        id: `refused ${id}`,
        label: id,
        value: 'Refused',
        tone: 'danger',
        help: error,
        open: (done) => <MessagePage text={error} close={done} />,
      }),
    ),
    ...games.value.map(
      (game): Row => ({
        id: game.id,
        label: game.title,
        value: game.setAside ? 'Set aside' : game.enabled ? counted(game.price, 'credit') : 'Off',
        tone: game.setAside ? 'danger' : undefined,
        help: game.setAside ?? game.pitch,
        open: (done) => <GamePage game={game} close={done} />,
      }),
    ),
  ];
  return <Menu rows={rows} onBack={close} />;
}

export const gamesPage: OperatorPage = {
  title: 'Games',
  help: 'Which games are offered, their prices, settings and content.',
  order: 10,
  Summary: () => `${useLink().topics.games.value.filter(isOnOffer).length} on offer`,
  View: GamesPage,
};
