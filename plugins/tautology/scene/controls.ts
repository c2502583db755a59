import type { ButtonHints, Controls, PointerAction, Press } from 'upright/sdk';
import { type Clicks, contains, type Direction, isDirection } from 'upright/sdk/rules';
import { cellAt, isFree } from '../rules/board.ts';
import type { Entrant } from '../rules/options.ts';
import type { Seat } from '../rules/seat.ts';
import { pointUnder } from './floor-plan.ts';
import type { Station } from './station.ts';
import { text } from './text.ts';

const ON_TURNED_BOARD: Record<Direction, Direction> = { up: 'left', down: 'right', left: 'up', right: 'down' };

/** The middle of each half of a split screen, as a share of its height. */
const POINTER_START = { top: 0.25, bottom: 0.7 };

export function setUpPointers(controls: Controls, entrants: readonly Entrant[], limitMouse: boolean): void {
  const people = entrants.filter(({ pace }) => !pace);
  const withMouse = people.find(({ control }) => control === 'mouse');
  for (const entrant of people) {
    const { player, control, speedX, speedY } = entrant;
    controls.setPointer(player, {
      stick: control === 'pointer',
      speedX,
      speedY,
      ...(entrants.length > 1 && { startY: POINTER_START[player === 1 ? 'top' : 'bottom'] }),
      ...(entrant === withMouse && { mouse: true }),
      ...(people.length > 1 && limitMouse && { limitMouse }),
    });
  }
}

/** The buttons that work now, for anyone. */
export function hintsFor(seats: readonly Seat[]): ButtonHints {
  const playing = seats.filter(({ entrant, game }) => !entrant.pace && !game.end);
  if (playing.length === 0) return {};
  return {
    player: playing.length > 1 ? 'each' : playing[0]?.entrant.player,
    stick: text('hint-move'),
    a: text('hint-select'),
    b: text('hint-deselect'),
    ...(playing.some(({ game }) => game.helps > 0) && { c: text('hint-help') }),
  };
}

export function press({ seat, plan, board }: Station, { player, control }: Press, controls: Controls): void {
  if (seat.entrant.pace || seat.entrant.player !== player) return;
  const { cursor } = seat;
  if (control !== 'c') board.showCursor(true);
  if (isDirection(control)) seat.step(plan.turned ? ON_TURNED_BOARD[control] : control);
  else if (control === 'a') seat.select();
  else if (control === 'b') seat.deselect();
  else if (control === 'c') seat.help();
  // A second press would let go of the tile, or take up one that was just let go or refused.
  if (control === 'a' && seat.cursor === cursor) controls.screenChanged(player);
}

/** A pointer works only on its own player's board. A finger belongs to whoever's board it touches. */
export function point({ seat, plan, board }: Station, pointer: PointerAction, clicks: Clicks): void {
  const touch = pointer.source === 'touch';
  if (seat.entrant.pace || pointer.phase === 'up' || !(touch || pointer.player === seat.entrant.player)) return;
  const under = pointUnder(plan, pointer);
  const onTile = under && !isFree(seat.board, under.x, under.y);
  if (onTile) {
    board.showCursor(true);
    seat.point(cellAt(seat.board, under));
  }
  if (pointer.phase === 'move' || (onTile && !clicks.admits(pointer, `${seat.entrant.player} ${seat.cursor}`))) return;

  const helpButton = plan.plaques.get('help');
  if (pointer.button === 'secondary') seat.deselect();
  else if (onTile) seat.select();
  else if (helpButton && contains(helpButton, pointer)) seat.help();
  else if (contains(plan.felt, pointer)) seat.deselect();
  // The cursor has moved on from the pair just taken, to a tile that nobody is pointing at.
  if (onTile && isFree(seat.board, under.x, under.y)) board.showCursor(false);
}
