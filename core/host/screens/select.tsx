import './select.css';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { text, textOf } from '../../messages/text.ts';
import type { GameListing } from '../../protocol/games.ts';
import { useKiosk } from '../flow/context.ts';
import { type GameList, groupJump } from '../library/game-list.ts';
import { AFrameLater } from '../ui/a-frame-later.tsx';
import { useUi } from '../ui/context.ts';
import { Cover } from '../ui/cover.tsx';
import { classes, useControls, wrapped } from '../ui/hooks.ts';
import { Hero } from './hero.tsx';
import { Logo } from './logo.tsx';
import { type ShelfOrder, useShelfOrders } from './shelf-orders.ts';

/** The shelf shows this many. With more, the player can sort and jump. */
const SHELF_LENGTH = 5;

function Position({ order: { title, list }, place }: { order: ShelfOrder; place: number }) {
  const group = list.groups.value.findLast(({ start }) => start <= place)?.label ?? '';
  return <>{text('select-position', { order: textOf(title), group, place: place + 1, count: list.count.value })}</>;
}

/** The cursor of the operator's order is the one that lasts, so it takes over from any other when the screen is left. */
function useCursorHandover(shown: GameList, lasting: GameList): void {
  const last = useRef(shown);
  last.current = shown;
  useLayoutEffect(
    () => () => {
      const game = last.current.game.peek();
      if (game && last.current !== lasting) lasting.moveToGame(game.id);
    },
    [lasting],
  );
}

export function SelectScreen() {
  const { layers } = useUi();
  const { flow } = useKiosk();
  const many = flow.games.count.value > SHELF_LENGTH;
  const orders = useShelfOrders(flow.games, many);
  const [orderIndex, setOrderIndex] = useState(0);
  const wanted = orders[orderIndex];
  const order = many && wanted?.list.loaded.value ? wanted : orders[0];
  const { list } = order;
  const [count, place, game] = [list.count.value, list.place.value, list.game.value];
  useEffect(() => void (count > 0 || flow.toAttract()), [count, flow]);
  useCursorHandover(list, flow.games);

  const choose = (to: number) => list.moveTo(wrapped(to, count));
  const jump = (direction: 1 | -1) => () =>
    choose(many ? groupJump(list.groups.value, place, direction) : place + direction);
  const resort = () => {
    const next = (orderIndex + 1) % orders.length;
    orders[next]?.list.moveTo(0);
    setOrderIndex(next);
  };
  useControls(
    count > 0
      ? {
          left: () => choose(place - 1),
          right: () => choose(place + 1),
          up: jump(-1),
          down: jump(1),
          a: () => game !== undefined && flow.toSetup(game),
          start: ({ player }) => game !== undefined && flow.toSetup(game, player),
          b: () => game?.hasScores === true && flow.toScores(game),
          c: many ? resort : undefined,
          option: () => flow.toAttract(),
        }
      : {},
    {
      stick: many ? text('select-hint-choose-or-jump') : text('select-hint-choose'),
      a: text('select-hint-play'),
      b: game?.hasScores ? text('select-hint-scores') : undefined,
      c: many ? text('select-hint-sort') : undefined,
    },
  );
  if (count === 0) return null;

  const first = place - (place % SHELF_LENGTH);
  const shelf = Array.from({ length: Math.min(SHELF_LENGTH, count - first) }, (_, offset) => list.at(first + offset));
  const thumb = (shown: GameListing | undefined, at: number) => (
    <div
      key={shown?.id ?? at}
      class={classes('thumb', at === place && 'current')}
      data-thumb={shown?.id}
      onClick={() => (at === place ? layers.dispatch('a') : layers.act('right', () => choose(at)))}
    >
      {shown ? <Cover game={shown} /> : <div class="cover pending" />}
    </div>
  );
  return (
    <div class="select backdrop" data-game={game?.id}>
      <AFrameLater>
        <header>
          <Logo />
          <span>{many ? <Position order={order} place={place} /> : text('select-choose')}</span>
        </header>
        <div class="heroes" onClick={() => layers.dispatch('a')}>
          {shelf.map((shown) => shown && <Hero key={shown.id} game={shown} current={shown === game} />)}
        </div>
      </AFrameLater>
      <nav class="shelf">
        <span class="arrow left" onClick={() => layers.dispatch('left')} />
        {shelf.map((shown, offset) => thumb(shown, first + offset))}
        <span class="arrow right" onClick={() => layers.dispatch('right')} />
        {many && (
          <div class="jumps">
            <span class="arrow up" onClick={() => layers.dispatch('up')} />
            <span class="arrow down" onClick={() => layers.dispatch('down')} />
          </div>
        )}
      </nav>
    </div>
  );
}
