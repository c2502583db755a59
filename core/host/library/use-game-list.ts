import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GameListing, GameOrder, GameSet } from '../../protocol/games.ts';
import { useLink } from '../link/context.ts';
import type { Row } from '../ui/row.ts';
import { GameList } from './game-list.ts';

const PENDING_ROW: Row = { id: '', label: '…', tone: 'muted' };

/** A list that is kept current while its component is shown, and `wanted`. */
export function useGameList(among: GameSet, order: GameOrder, wanted = true): GameList {
  const link = useLink();
  const list = useMemo(() => new GameList(link, { among, order }), [link, among, order]);
  useLayoutEffect(() => (wanted ? list.follow() : undefined), [list, wanted]);
  return list;
}

/** A row for each game, for a menu that has `rowsAbove` other rows first. The menu must be given `onFocus`. */
export function useGameRows(
  among: GameSet,
  rowOf: (game: GameListing) => Row,
  rowsAbove = 0,
): { rows: Row[]; loading: boolean; onFocus(index: number): void } {
  const list = useGameList(among, 'operator');
  return {
    rows: list.map(rowOf, PENDING_ROW),
    loading: !list.loaded.value,
    onFocus: (index) => list.moveTo(index - rowsAbove),
  };
}
