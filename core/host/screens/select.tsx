import './select.css';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameListing } from '../../protocol/games.ts';
import { useKiosk } from '../flow/context.ts';
import { AFrameLater } from '../ui/a-frame-later.tsx';
import { useUi } from '../ui/context.ts';
import { Cover } from '../ui/cover.tsx';
import { classes, useControls, wrapped } from '../ui/hooks.ts';
import { Hero } from './hero.tsx';
import { Logo } from './logo.tsx';
import { groupJump, SHELF_ORDERS } from './shelf-orders.ts';

/** The shelf shows this many. With more, the player can sort and jump. */
const SHELF_LENGTH = 5;

export function SelectScreen() {
  const { layers } = useUi();
  const { flow } = useKiosk();
  const [orderIndex, setOrderIndex] = useState(0);
  const order = SHELF_ORDERS[orderIndex] ?? SHELF_ORDERS[0];
  const offered = flow.games.value;
  const games = useMemo(() => offered.toSorted(order.compare), [offered, order]);
  const index = Math.max(
    0,
    games.findIndex(({ id }) => id === flow.selected.value),
  );
  const game = games[index];
  const many = games.length > SHELF_LENGTH;
  useEffect(() => void (game || flow.toAttract()), [game, flow]);

  const at = (place: number) => games[wrapped(place, games.length)] as GameListing;
  const choose = (place: number) => {
    flow.selected.value = at(place).id;
  };
  const jump = (direction: 1 | -1) => () =>
    choose(many ? groupJump(games, order, index, direction) : index + direction);
  const resort = () => {
    flow.selected.value = null;
    setOrderIndex((orderIndex + 1) % SHELF_ORDERS.length);
  };
  useControls(
    game
      ? {
          left: () => choose(index - 1),
          right: () => choose(index + 1),
          up: jump(-1),
          down: jump(1),
          a: () => flow.toSetup(game),
          start: ({ player }) => flow.toSetup(game, player),
          b: () => game.hasScores && flow.toScores(game),
          c: many ? resort : undefined,
          option: () => flow.toAttract(),
        }
      : {},
    {
      stick: many ? 'Choose, jump' : 'Choose',
      a: 'Play',
      b: game?.hasScores ? 'Scores' : undefined,
      c: many ? 'Sort' : undefined,
    },
  );
  if (!game) return null;

  const first = index - (index % SHELF_LENGTH);
  const shelf = games.slice(first, first + SHELF_LENGTH);
  return (
    <div class="select backdrop" data-game={game.id}>
      <AFrameLater>
        <header>
          <Logo />
          <span>
            {many ? `${order.title} · ${order.groupOf(game)} · ${index + 1} of ${games.length}` : 'Choose a game'}
          </span>
        </header>
        <div class="heroes" onClick={() => layers.dispatch('a')}>
          {shelf.map((shown) => (
            <Hero key={shown.id} game={shown} current={shown === game} />
          ))}
        </div>
      </AFrameLater>
      <nav class="shelf">
        <span class="arrow left" onClick={() => layers.dispatch('left')} />
        {shelf.map((shown) => (
          <div
            key={shown.id}
            class={classes('thumb', shown === game && 'current')}
            data-thumb={shown.id}
            onClick={() =>
              shown === game ? layers.dispatch('a') : layers.act('right', () => choose(games.indexOf(shown)))
            }
          >
            <Cover game={shown} />
          </div>
        ))}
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
