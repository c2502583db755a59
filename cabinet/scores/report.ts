import { OWN_COLUMNS, sheetOf } from '#core/scores/columns.ts';
import type { ScoreBoard } from '#core/scores/table.ts';
import { csvTable, textTable } from '../kernel/tables.ts';

export function scoresAsText(boards: readonly ScoreBoard[]): string {
  const sections = boards
    .filter(({ entries }) => entries.length > 0)
    .map((board) => {
      const { headings, rows } = sheetOf(board);
      return `${board.gameTitle}: ${board.table.title}\n${textTable([headings.map(({ title }) => title), ...rows.map(({ cells }) => cells)])}`;
    });
  return sections.join('\n') || 'There are no scores.\n';
}

/** One record for each score, with the table's own columns under their ids. */
export function scoreRecords(boards: readonly ScoreBoard[]) {
  return boards.flatMap((board) => {
    const { rows } = sheetOf(board);
    return board.entries.map(({ id, name, score, at }, index) => {
      const own = rows[index]?.cells.slice(OWN_COLUMNS) ?? [];
      const columns = Object.fromEntries(board.table.columns.map((column, place) => [column.id, own[place] ?? '']));
      return {
        id,
        game: board.game,
        table: board.table.id,
        rank: index + 1,
        name,
        score,
        at: new Date(at).toISOString(),
        columns,
      };
    });
  });
}

export function scoresAsCsv(boards: readonly ScoreBoard[]): string {
  const records = scoreRecords(boards);
  const extra = [...new Set(records.flatMap(({ columns }) => Object.keys(columns)))];
  return csvTable([
    ['game', 'table', 'rank', 'name', 'score', 'at', ...extra.map((id) => `columns.${id}`)],
    ...records.map(({ game, table, rank, name, score, at, columns }) => [
      game,
      table,
      rank,
      name ?? '',
      score,
      at,
      ...extra.map((id) => columns[id] ?? ''),
    ]),
  ]);
}
