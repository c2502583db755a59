import { useState } from 'preact/hooks';
import { message } from '../../messages/message.ts';
import { text } from '../../messages/text.ts';
import { cellText, OWN_COLUMNS, type Sheet, sheetOf, sortedBy } from '../../scores/columns.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import { formRows } from '../form/form.tsx';
import { useGameRows } from '../library/use-game-list.ts';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import type { OperatorPage, PageViewProps } from './operator-page.ts';
import { useSettings } from './settings-page.tsx';
import { WherePage } from './where-page.tsx';

/** Makes a change, and then shows the tables as they are. */
type Change = (call: Promise<unknown>) => void;

function entryRow(
  { headings }: Sheet,
  { id, cells }: Sheet['rows'][number],
  sorted: number,
  remove: (id: string) => void,
): Row {
  const [rank, name = '', score = ''] = cells.map(cellText);
  const { open } = confirmedRow(text('ui-delete'), text('operator-score-delete-question', { score, name }), () =>
    remove(id),
  );
  const details = cells.map((cell, column) => (cell === '' ? '' : `${headings[column]?.title} ${cellText(cell)}`));
  return {
    id,
    label: `${rank}. ${name}`,
    value: [sorted >= OWN_COLUMNS && details[sorted], score].filter(Boolean).join(' · '),
    help: [...details.slice(OWN_COLUMNS), text('operator-score-help')].filter(Boolean).join(' · '),
    open,
  };
}

function TablePage({ board, change, close }: { board: ScoreBoard; change: Change; close(): void }) {
  const { call } = useLink();
  const [column, setColumn] = useState(0);
  const sheet = sortedBy(sheetOf(board), column);
  const heading = sheet.headings[column];
  const rows: Row[] = [
    {
      id: 'sort',
      label: text('operator-scores-sort'),
      value: heading?.title,
      help: heading?.description,
      step: (by) => setColumn(wrapped(column + by, sheet.headings.length)),
    },
    ...sheet.rows.map((row) => entryRow(sheet, row, column, (id) => change(call.deleteScore(id)))),
    {
      id: 'clear',
      ...confirmedRow(
        text('operator-table-clear'),
        text('operator-table-clear-question', { table: board.table.title }),
        () => change(call.clearScores(board.game, board.table.id)),
      ),
    },
  ];
  return <Menu rows={rows} onBack={close} />;
}

function TablesPage({ game, close }: { game: string; close(): void }) {
  const link = useLink();
  const { notices } = useUi();
  const [boards, reload] = useAnswer(() => link.call.scoreBoards(game), [game]);
  const change: Change = (call) => void call.then(reload, notices.showError);
  const rows: Row[] = [
    ...(boards ?? []).map(
      (board): Row => ({
        id: `table-${board.table.id}`,
        label: board.table.title,
        value: text('operator-table-length', { count: board.entries.length }),
        open: (done) => <TablePage board={board} change={change} close={done} />,
      }),
    ),
    {
      id: 'clear',
      ...confirmedRow(text('operator-tables-clear'), text('operator-tables-clear-question'), () =>
        change(link.call.clearScores(game, null)),
      ),
    },
  ];
  return <Menu rows={rows} onBack={close} loading={!boards} />;
}

function ScoresPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const settings = useSettings('scores');
  const saveRow = (label: string, format: 'text' | 'csv'): Row => {
    const help = text('operator-scores-save-help');
    const save = (drive: string | null) => link.call.saveScores(format, drive);
    return { id: `save-${format}`, label, help, open: (done) => <WherePage help={help} save={save} close={done} /> };
  };
  const clearAll = () =>
    link.call.clearScores(null, null).then(() => notices.show(text('operator-scores-cleared')), notices.showError);
  const games = useGameRows(
    'scored',
    ({ id, title }): Row => ({
      id,
      label: title,
      help: text('operator-tables-help'),
      open: (done) => <TablesPage game={id} close={done} />,
    }),
  );
  const rows: Row[] = [
    ...games.rows,
    ...(settings ? formRows(settings) : []),
    saveRow(text('operator-scores-save-text'), 'text'),
    saveRow(text('operator-scores-save-csv'), 'csv'),
    {
      id: 'clear-all',
      ...confirmedRow(text('operator-scores-clear'), text('operator-scores-clear-question'), clearAll),
    },
  ];
  return <Menu rows={rows} onBack={close} loading={!settings || games.loading} onFocus={games.onFocus} />;
}

export const scoresPage: OperatorPage = {
  id: 'scores',
  title: message('operator-scores'),
  help: message('operator-scores-help'),
  order: 70,
  View: ScoresPage,
};
