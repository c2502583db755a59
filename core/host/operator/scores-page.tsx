import { useState } from 'preact/hooks';
import { cellText, OWN_COLUMNS, type Sheet, sheetOf, sortedBy } from '../../scores/columns.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import { formRows } from '../form/form.tsx';
import { useLink } from '../link/context.ts';
import { confirmedRow } from '../ui/confirm.tsx';
import { useUi } from '../ui/context.ts';
import { useAnswer, wrapped } from '../ui/hooks.ts';
import { Menu } from '../ui/menu.tsx';
import type { Row } from '../ui/row.ts';
import { counted } from '../ui/words.ts';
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
  const [rank, name, score] = cells.map(cellText);
  const { open } = confirmedRow('Delete', `Delete the score of ${score} by ${name}?`, () => remove(id));
  const details = cells.map((cell, column) => (cell === '' ? '' : `${headings[column]?.title} ${cellText(cell)}`));
  return {
    id,
    label: `${rank}. ${name}`,
    value: [sorted >= OWN_COLUMNS && details[sorted], score].filter(Boolean).join(' · '),
    help: [...details.slice(OWN_COLUMNS), 'Select to delete.'].filter(Boolean).join(' · '),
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
      label: 'Sort by',
      value: heading?.title,
      help: heading?.description,
      step: (by) => setColumn(wrapped(column + by, sheet.headings.length)),
    },
    ...sheet.rows.map((row) => entryRow(sheet, row, column, (id) => change(call.deleteScore(id)))),
    confirmedRow('Clear table', `Delete every score in ${board.table.title}?`, () =>
      change(call.clearScores(board.game, board.table.id)),
    ),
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
        label: board.table.title,
        value: counted(board.entries.length, 'score'),
        open: (done) => <TablePage board={board} change={change} close={done} />,
      }),
    ),
    confirmedRow('Clear these tables', 'Delete every score of this game?', () =>
      change(link.call.clearScores(game, null)),
    ),
  ];
  return <Menu rows={rows} onBack={close} loading={!boards} />;
}

function ScoresPage({ close }: PageViewProps) {
  const link = useLink();
  const { notices } = useUi();
  const settings = useSettings('scores');
  const saveRow = (label: string, format: 'text' | 'csv'): Row => {
    const help = 'Writes every table into one file.';
    const save = (drive: string | null) => link.call.saveScores(format, drive);
    return { label, help, open: (done) => <WherePage help={help} save={save} close={done} /> };
  };
  const clearAll = () =>
    link.call.clearScores(null, null).then(() => notices.show('Every table is empty.'), notices.showError);
  const rows: Row[] = [
    ...link.topics.games.value
      .filter(({ hasScores }) => hasScores)
      .map(
        ({ id, title }): Row => ({
          id,
          label: title,
          help: 'View, sort and delete its scores.',
          open: (done) => <TablesPage game={id} close={done} />,
        }),
      ),
    ...(settings ? formRows(settings) : []),
    saveRow('Save as text', 'text'),
    saveRow('Save as CSV', 'csv'),
    confirmedRow('Clear all', 'Delete every score of every game?', clearAll),
  ];
  return <Menu rows={rows} onBack={close} loading={!settings} />;
}

export const scoresPage: OperatorPage = {
  title: 'Scores',
  help: 'View, delete and save scores, and filter names.',
  order: 70,
  View: ScoresPage,
};
