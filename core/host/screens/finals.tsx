import { text } from '../../messages/text.ts';
import type { ScoreBoard } from '../../scores/table.ts';
import { type Results, scoresByPlayer } from '../flow/results.ts';
import { placeText } from './place-text.ts';

/** Each player's last score. With a handicap they are on different tables, so each says where it stands. */
export function Finals({ results, boards }: { results: Results; boards: readonly ScoreBoard[] }) {
  const several = results.players > 1;
  const finals = scoresByPlayer(results).map(({ player, ids }) => {
    const { score = 0, table: tableId } = results.scores.findLast((own) => own.player === player) ?? {};
    const board = boards.find(({ table }) => table.id === tableId);
    const rank = (board?.entries.findIndex((entry) => ids.includes(entry.id) && entry.score === score) ?? -1) + 1;
    return (
      <span style={several ? { color: `var(--p${player})` } : {}}>
        {several ? text('scores-of-player', { player, score }) : text('scores-yours', { score })}
        {several && board && <small>{rank > 0 ? placeText(rank, board.table.title) : board.table.title}</small>}
      </span>
    );
  });
  return <p class="finals">{finals}</p>;
}
