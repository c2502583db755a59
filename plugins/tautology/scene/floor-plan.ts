/** Where everything goes on a screen of any shape. Plain arithmetic, so it is tested without a browser. */
import { type Box, centerOf, fitGrid, type Grid, inset, type Point, split } from 'upright/sdk/rules';
import type { Shape } from '../rules/board.ts';
import { TILE } from './sheet.ts';

export type Gauge = 'score' | 'level' | 'pairs' | 'clock' | 'chain' | 'specials' | 'help';

/** One player's part of the screen. */
export interface FloorPlan {
  readonly felt: Box;
  readonly grid: Grid;
  /** A strip over the felt's bottom rim, clear of the tiles and of paths that go round them. */
  readonly notice: Box;
  /** The board's rows run down the screen, because that gives larger tiles. */
  readonly turned: boolean;
  readonly plaques: ReadonlyMap<Gauge, Box>;
}

/** A share of a strip, and the gauges that sit side by side in it. */
type Slot = readonly [weight: number, ...gauges: Gauge[]];
type Strips = Partial<Record<'top' | 'bottom' | 'left' | 'right', readonly Slot[]>>;

// biome-ignore format: a table
const STRIPS = {
  tallFlanks: { left: [[4, 'score'], [3, 'level'], [3, 'pairs'], [3, 'chain']], right: [[4, 'clock'], [6, 'specials'], [3, 'help']] },
  shortFlanks: { left: [[1, 'score'], [1, 'level', 'pairs']], right: [[1, 'clock'], [1, 'chain', 'help']] },
  tallColumn: { left: [[5, 'score'], [6, 'clock'], [5, 'level'], [5, 'pairs'], [4, 'chain'], [5, 'help']] },
  shortColumn: { left: [[1, 'score'], [1.1, 'clock'], [1, 'level', 'pairs'], [1, 'help']] },
  headAndFoot: { top: [[3, 'score'], [3, 'clock'], [2, 'level']], bottom: [[3, 'pairs'], [3, 'chain'], [2, 'help']] },
  head: { top: [[3, 'score'], [2, 'level'], [2, 'pairs'], [3, 'clock'], [2, 'help']] },
} satisfies Record<string, Strips>;

/** In hundredths of the screen's short side. */
const GAP = 1.1;
const LEAST_COLUMN = 24;
const STRIP_HEIGHT = 14;
const TALL = 60;
const NOTICE = { height: 4.2, overhang: 1 };
/** The felt shows this many tiles' height around the board, for paths that go outside. */
const VERGE = 0.42;
/** Of the verge, paths keep to this much. */
const LANE = 0.24;
const ASPECT = TILE.width / TILE.height;
const WIDE_AREA = 1.3;

export function planFloors(view: Box, unit: number, shape: Shape, seats: number): FloorPlan[] {
  const whole = inset(view, (GAP * unit) / 2);
  const areas = seats > 1 ? split(whole, 'top', whole.height / 2) : [whole];
  return areas.map((area) => planFloor(area, unit, shape));
}

function planFloor(area: Box, unit: number, shape: Shape): FloorPlan {
  const [strips, thickness] = chooseStrips(area, unit, shape);
  const spaced = (box: Box) => onWholePixels(inset(box, (GAP * unit) / 2));
  const plaques = new Map<Gauge, Box>();
  let rest = area;
  for (const side of ['top', 'bottom', 'left', 'right'] as const) {
    const slots = strips[side];
    if (!slots) continue;
    const [strip, remainder] = split(rest, side, thickness);
    rest = remainder;
    const boxes = divide(strip, side === 'top' || side === 'bottom' ? 'left' : 'top', slots, ([weight]) => weight);
    for (const [[, ...gauges], box] of boxes) {
      for (const [gauge, part] of divide(box, 'left', gauges, () => 1)) plaques.set(gauge, spaced(part));
    }
  }
  const felt = spaced(rest);
  const [notice] = split(
    inset(felt, 0, -Math.floor(NOTICE.overhang * unit)),
    'bottom',
    2 * Math.round((NOTICE.height * unit) / 2),
  );
  const [flat, upright] = [
    gridOn(felt, notice, shape.columns, shape.rows),
    gridOn(felt, notice, shape.rows, shape.columns),
  ];
  const turned = upright.cellHeight > flat.cellHeight;
  return { felt, grid: turned ? upright : flat, notice, turned, plaques };
}

function chooseStrips(area: Box, unit: number, { columns, rows }: Shape): [Strips, thickness: number] {
  if (area.width / area.height < WIDE_AREA) {
    return [area.height > area.width ? STRIPS.headAndFoot : STRIPS.head, STRIP_HEIGHT * unit];
  }
  const tall = area.height > TALL * unit;
  const spare = area.width - (area.height / (rows + 2 * VERGE)) * (columns * ASPECT + 2 * VERGE);
  if (spare >= 2 * LEAST_COLUMN * unit) return [tall ? STRIPS.tallFlanks : STRIPS.shortFlanks, spare * 0.47];
  return [tall ? STRIPS.tallColumn : STRIPS.shortColumn, Math.max(spare, LEAST_COLUMN * unit)];
}

function gridOn(felt: Box, notice: Box, columns: number, rows: number): Grid {
  const aboveNotice = notice.y - felt.y;
  const tileHeight = Math.min(
    felt.height / (rows + 2 * VERGE),
    aboveNotice / (rows + VERGE + LANE),
    felt.width / (columns * ASPECT + 2 * VERGE),
  );
  const room = inset(felt, tileHeight * VERGE);
  const height = Math.min(room.height, aboveNotice - tileHeight * (VERGE + LANE));
  return fitGrid({ ...room, height }, columns, rows, ASPECT);
}

function divide<T>(box: Box, from: 'left' | 'top', items: readonly T[], weigh: (item: T) => number): [T, Box][] {
  const share = (from === 'left' ? box.width : box.height) / items.reduce((sum, item) => sum + weigh(item), 0);
  let rest = box;
  return items.map((item) => {
    const [part, remainder] = split(rest, from, share * weigh(item));
    rest = remainder;
    return [item, part];
  });
}

function onWholePixels({ x, y, width, height }: Box): Box {
  const [left, top] = [Math.round(x), Math.round(y)];
  return { x: left, y: top, width: Math.round(x + width) - left, height: Math.round(y + height) - top };
}

/** The screen box of a point of the board. */
export function boxOf({ grid, turned }: FloorPlan, { x, y }: Point): Box {
  return turned ? grid.cell(y, x) : grid.cell(x, y);
}

/** Where a path passes a point. Outside the board it keeps to the felt. */
export function waypoint(plan: FloorPlan, point: Point): Point {
  const { x, y } = centerOf(boxOf(plan, point));
  const lanes = inset(plan.grid, -plan.grid.cellHeight * VERGE * 0.42);
  return {
    x: Math.round(Math.min(Math.max(x, lanes.x), lanes.x + lanes.width)),
    y: Math.round(Math.min(Math.max(y, lanes.y), lanes.y + lanes.height)),
  };
}

/** The point of the board under a screen position. */
export function pointUnder({ grid, turned }: FloorPlan, position: Point): Point | undefined {
  const found = grid.at(position);
  if (!found) return undefined;
  return turned ? { x: found.row, y: found.column } : { x: found.column, y: found.row };
}
