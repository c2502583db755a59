import { type Message, message } from '../../messages/message.ts';
import type { GameList } from '../library/game-list.ts';
import { useGameList } from '../library/use-game-list.ts';

/** A way to arrange many games. */
export interface ShelfOrder {
  readonly title: Message;
  readonly list: GameList;
}

/** While they are `offered`, the other orders are kept ready, so that changing to one waits for nothing. */
export function useShelfOrders(byOperator: GameList, offered: boolean): readonly [ShelfOrder, ...ShelfOrder[]] {
  return [
    { title: message('select-order-all'), list: byOperator },
    { title: message('select-order-plays'), list: useGameList('offered', 'plays', offered) },
    { title: message('select-order-players'), list: useGameList('offered', 'players', offered) },
    { title: message('select-order-title'), list: useGameList('offered', 'title', offered) },
  ];
}
