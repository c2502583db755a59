import './results.css';
import { useState } from 'preact/hooks';
import { text } from '../../messages/text.ts';
import { sheetOf, sortedBy } from '../../scores/columns.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import { useKiosk } from '../flow/context.ts';
import type { Results } from '../flow/results.ts';
import { useLink } from '../link/context.ts';
import { useUi } from '../ui/context.ts';
import { accentOf } from '../ui/cover.tsx';
import { useAnswer, useControls, wrapped } from '../ui/hooks.ts';
import { rowsPerPage, ScoreKey, ScoreSheet } from '../ui/score-sheet.tsx';
import { Finals } from './finals.tsx';

function Boards({ boards, results }: { boards: readonly ScoreBoard[]; results: Results }) {
  const { layers } = useUi();
  const { flow } = useKiosk();
  const played = [...new Set(new Map(results.scores.map(({ player, table }) => [player, table])).values())];
  const marked = results.scores.map(({ id }) => id);
  const opening = boards.findIndex(({ table, entries }) => (played[0] ? table.id === played[0] : entries.length > 0));
  const [view, setView] = useState<{ index: number; column: number; page?: number }>({
    index: Math.max(0, opening),
    column: 0,
  });
  const board = boards[view.index] as ScoreBoard;
  const sheet = sortedBy(sheetOf(board), view.column);
  const pages = Math.max(1, Math.ceil(sheet.rows.length / rowsPerPage(sheet)));
  const ownRow = Math.max(
    0,
    sheet.rows.findIndex(({ id }) => marked.includes(id)),
  );
  const page = view.page ?? Math.floor(ownRow / rowsPerPage(sheet));

  const turnTable = (by: number) => () => setView({ index: wrapped(view.index + by, boards.length), column: 0 });
  const turnPage = (by: number) => () => setView({ ...view, page: wrapped(page + by, pages) });
  const sortBy = (column: number) => setView({ ...view, column: column % sheet.headings.length, page: 0 });
  const leave = () => flow.toSelect();
  // Players with a handicap are on different tables, and each is shown theirs.
  const at = played.indexOf(board.table.id);
  const following = at < 0 ? -1 : boards.findIndex(({ table }) => table.id === played[at + 1]);
  const goOn = () => {
    layers.screenChanged();
    return following < 0 ? leave() : setView({ index: following, column: 0 });
  };
  useControls(
    {
      left: turnTable(-1),
      right: turnTable(1),
      up: turnPage(-1),
      down: turnPage(1),
      a: goOn,
      b: leave,
      c: () => sortBy(view.column + 1),
    },
    {
      stick: boards.length > 1 ? text('scores-turn-table') : pages > 1 ? text('scores-turn-page') : undefined,
      a: text(following < 0 ? 'scores-continue' : 'ui-next'),
      c: text('scores-sort'),
    },
  );

  const heading = sheet.headings[view.column];
  const sorted = view.column > 0 && text('scores-sorted-by', { column: heading?.description ?? heading?.title ?? '' });
  const footnote = [sorted, pages > 1 && text('scores-page', { page: page + 1, pages })].filter(Boolean).join(' · ');
  return (
    <>
      <h1>{results.headline ?? results.game.title}</h1>
      <nav>
        {boards.length > 1 && <span class="arrow left" onClick={() => layers.dispatch('left')} />}
        <span data-table={board.table.id}>{board.table.title}</span>
        {boards.length > 1 && <span class="arrow right" onClick={() => layers.dispatch('right')} />}
      </nav>
      <ScoreSheet
        sheet={sheet}
        size={board.table.size}
        marked={marked}
        page={page}
        sortedColumn={view.column}
        onSort={sortBy}
      />
      <ScoreKey sheet={sheet} />
      <Finals results={results} boards={boards} />
      <p class="footnote" onClick={turnPage(1)}>
        {footnote}
      </p>
    </>
  );
}

export function ScoresScreen({ results }: { results: Results }) {
  const link = useLink();
  const { flow } = useKiosk();
  const [boards] = useAnswer(() => link.call.scoreBoards(results.game.id), [results]);
  useControls({ a: () => flow.toSelect(), b: () => flow.toSelect() }, { a: text('scores-continue') });
  return (
    <div class="scores backdrop" style={accentOf(results.game)}>
      {boards && boards.length > 0 && <Boards boards={boards} results={results} />}
    </div>
  );
}
