import { type Direction, STEPS } from 'upright/sdk/rules';
import { canPick, type Game, type Move } from '../rules/game.ts';
import { sightOf } from '../rules/sight.ts';
import type { Placement } from './layout.ts';
import type { Ending } from './result.ts';

export type ButtonName = 'confirm' | Ending;
/** What a cursor can rest on: a cell or a button. */
export type Target = number | ButtonName;

/** One step, wrapping at the edges. Empty cells are not skipped, so a remembered card is always the same steps away. */
export function step(from: Target, direction: Direction, placement: Placement, game: Game): Target {
  if (from === 'again' || from === 'finish') return from === 'again' ? 'finish' : 'again';
  const { across, down } = placement;
  // In Hidden Words, Confirm is one more row, below the letters.
  const rows = down + Number(game.board.type === 'hiddenWords');
  const spot = from === 'confirm' ? { x: across - 1, y: down } : placement.spotOf(from);
  const x = (spot.x + STEPS[direction].x + across) % across;
  const y = (spot.y + STEPS[direction].y + rows) % rows;
  return y === down ? 'confirm' : placement.cellAt({ x, y });
}

/** The card nearest to an empty cell, or undefined if the cell has a card of its own. */
export function nearestCard(from: Target, placement: Placement, game: Game): number | undefined {
  if (typeof from !== 'number' || canPick(game, from) || game.picked.includes(from)) return undefined;
  const { x, y } = placement.spotOf(from);
  const distance = (cell: number) => Math.hypot(placement.spotOf(cell).x - x, placement.spotOf(cell).y - y);
  return sightOf(game).open.toSorted((a, b) => distance(a) - distance(b))[0];
}

/** What pressing A on a cell or on Confirm means. */
export function moveFor(target: number | 'confirm', { picked }: Game): Move {
  if (target === 'confirm') return { kind: 'confirm' };
  return { kind: picked.includes(target) ? 'putBack' : 'pick', cell: target };
}
