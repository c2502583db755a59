import type { View } from 'upright/sdk';
import { type Box, fitGrid, type Grid, inset, type Point, split } from 'upright/sdk/rules';
import type { Board, GameType } from '../rules/board.ts';
import type { PerSeat } from '../rules/game.ts';

/** In units: hundredths of the screen's short side. */
export const RAIL = 1.6;
const MARGIN = 3;
const GAP = 1.4;
const SIDEBAR = 39;
const TOP_BAR = { landscape: 15, portrait: 21 };
const MESSAGE = 5;
const RESULT = 16;
const TRAY = { landscape: 18, portrait: 26 };
const LARGEST_CELL = 44;

/** A screen this wide has room for the status beside the board. */
const WIDE = 1.65;
/** Width over height. */
const NARROWEST_CARD = 0.78;
const WIDEST_CARD = { plain: 1.2, wordy: 1.9 };
const WORDY: readonly GameType[] = ['words', 'wordPairs', 'equations', 'colors'];

/** Where each cell of a board lies on the screen. A wide board is turned for a tall screen. */
export class Placement {
  readonly across: number;
  readonly down: number;
  readonly grid: Grid;
  private readonly turned: boolean;

  constructor(
    private readonly board: Board,
    area: Box,
    view: View,
  ) {
    this.turned = view.portrait && board.columns > board.rows;
    [this.across, this.down] = this.turned ? [board.rows, board.columns] : [board.columns, board.rows];
    const width = Math.min(area.width / this.across, LARGEST_CELL * view.unit);
    const height = Math.min(area.height / this.down, LARGEST_CELL * view.unit);
    const widest = WIDEST_CARD[WORDY.includes(board.type) ? 'wordy' : 'plain'];
    const aspect = Math.min(widest, Math.max(NARROWEST_CARD, width / height));
    const room = inset(area, (area.width - width * this.across) / 2, (area.height - height * this.down) / 2);
    this.grid = fitGrid(room, this.across, this.down, aspect);
  }

  /** In cells, from the top left of the screen. */
  spotOf(cell: number): Point {
    const [row, column] = [Math.floor(cell / this.board.columns), cell % this.board.columns];
    return this.turned ? { x: row, y: column } : { x: column, y: row };
  }

  cellAt({ x, y }: Point): number {
    return this.turned ? x * this.board.columns + y : y * this.board.columns + x;
  }

  boxOf(cell: number): Box {
    const { x, y } = this.spotOf(cell);
    return this.grid.cell(x, y);
  }
}

export interface Zones {
  readonly unit: number;
  readonly plates: PerSeat<Box>;
  readonly counter: Box;
  /** All of the table that the status leaves. */
  readonly table: Box;
  readonly message: Box;
  /** Empty, except in Hidden Words. */
  readonly tray: Box;
  readonly placement: Placement;
  /** Where the result of a jigsaw lies, and what that leaves for the picture. */
  readonly lowResult: Box;
  readonly aboveResult: Box;
}

export function arrange(view: View, board: Board): Zones {
  const { unit } = view;
  const shape = view.portrait ? 'portrait' : 'landscape';
  const wide = view.width / view.height > WIDE;
  const [side, size] = wide ? (['left', SIDEBAR] as const) : (['top', TOP_BAR[shape]] as const);
  const [status, rest] = split(inset(view, MARGIN * unit), side, size * unit);
  const [, table] = split(rest, side, GAP * unit);
  const [message, above] = split(table, 'bottom', MESSAGE * unit);
  const [, play] = split(above, 'bottom', (GAP / 2) * unit);
  const [tray, cards] = split(play, 'bottom', board.type === 'hiddenWords' ? TRAY[shape] * unit : 0);
  const plateSize = wide ? status.height * 0.32 : status.width * 0.36;
  const [first, others] = split(status, wide ? 'top' : 'left', plateSize);
  const [second, between] = split(others, wide ? 'bottom' : 'right', plateSize);
  const counter = wide ? inset(between, 0, GAP * unit) : inset(between, GAP * unit, 0);
  const [lowResult, aboveResult] = split(table, 'bottom', RESULT * unit);
  const placement = new Placement(board, cards, view);
  return { unit, plates: [first, second], counter, table, message, tray, placement, lowResult, aboveResult };
}
