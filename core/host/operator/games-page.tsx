import { message } from '../../messages/message.ts';
import { text, textOf } from '../../messages/text.ts';
import type { GameListing, RefusedGame } from '../../protocol/games.ts';
import { useGameRows } from '../library/use-game-list.ts';
import { useLink } from '../link/context.ts';
import { MappingPage } from '../mapping/mapping-page.tsx';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { ContentPage } from './content-page.tsx';
import { MessagePage } from './message-page.tsx';
import type { OperatorPage, PageViewProps } from './operator-page.ts';
import { SettingsPage } from './settings-page.tsx';

function GamePage({ game, close }: { game: GameListing; close(): void }) {
  const { id, title, setAside } = game;
  const link = useLink();
  const { notices } = useUi();
  const settingKey = `games.${id}`;
  const reset = () => link.call.resetSettings(settingKey).catch(notices.showError);
  const extraRows: Row[] = [
    {
      id: 'content',
      label: text('games-content'),
      help: text('games-content-help'),
      open: (done) => <ContentPage game={id} close={done} />,
    },
    {
      id: 'reset',
      ...confirmedRow(text('games-reset'), text('games-reset-question', { title }), reset, text('games-reset-help')),
    },
  ];
  if (game.kind === 'web')
    extraRows.unshift({
      id: 'mapping',
      label: text('mapping-title'),
      help: text('mapping-help'),
      open: (done) => <MappingPage game={game} close={done} />,
    });
  if (setAside)
    extraRows.push({
      id: 'restore',
      label: text('games-restore'),
      tone: 'danger',
      help: textOf(setAside),
      pick: () => link.call.restoreGame(id).catch(notices.showError),
    });
  return <SettingsPage settingKey={settingKey} close={close} extraRows={extraRows} />;
}

function refusedRow({ id, error }: RefusedGame): Row {
  const help = textOf(error);
  return {
    id: `refused ${id}`,
    label: id,
    value: text('games-refused'),
    tone: 'danger',
    help,
    open: (done) => <MessagePage text={help} close={done} />,
  };
}

function gameRow(game: GameListing): Row {
  const { id, title, setAside, enabled, price, pitch } = game;
  return {
    id,
    label: title,
    value: setAside ? text('games-set-aside') : enabled ? text('games-price', { count: price }) : text('games-off'),
    tone: setAside ? 'danger' : undefined,
    help: setAside ? textOf(setAside) : pitch,
    open: (done) => <GamePage game={game} close={done} />,
  };
}

function GamesPage({ close }: PageViewProps) {
  const refused = useLink().topics.refusedGames.value.map(refusedRow);
  const { rows, ...paging } = useGameRows('all', gameRow, refused.length);
  return <Menu rows={refused.concat(rows)} onBack={close} {...paging} />;
}

export const gamesPage: OperatorPage = {
  id: 'games',
  title: message('games-title'),
  help: message('games-help'),
  order: 10,
  Summary: () => text('games-on-offer', { count: useLink().topics.library.value.onOffer }),
  View: GamesPage,
};
